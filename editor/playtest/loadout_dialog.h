#pragma once

#include "formats/pack/systems.h"
#include "formats/source/record.h"

#include <QWidget>

namespace orrery::editor {

/// Nothing if the user cancels.
std::optional<pack::Loadout> ask_for_loadout(QWidget* parent, const Record& project, pack::Loadout loadout);

} // namespace orrery::editor
