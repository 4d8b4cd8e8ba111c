#pragma once

#include "formats/io/buffer.h"

#include <QWidget>

#include <optional>

namespace orrery::editor {

struct GeneratedLand {
    QString name;
    Bytes png;
};

/// Lets the user preview seeds, and then generates the land at full size. Nothing if the user cancels.
std::optional<GeneratedLand> ask_for_generated_land(QWidget* parent);

} // namespace orrery::editor
