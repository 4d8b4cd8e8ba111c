#pragma once

#include "editor/playtest/verdicts.h"

#include <QAbstractItemView>

namespace orrery::editor {

/// Has a list of assets show each level's verdict at the end of its row, and in full in its tool tip.
void show_verdicts_in(QAbstractItemView& list, const Verdicts& verdicts);

} // namespace orrery::editor
