#pragma once

#include "formats/io/buffer.h"

#include <QWidget>

#include <optional>

namespace orrery::editor {

struct GeneratedLand {
    QString name;
    Bytes png;
};

/// Lets the user try seeds with a preview, and then grows the land at full size. Nothing if they cancel.
std::optional<GeneratedLand> ask_for_generated_land(QWidget* parent);

} // namespace orrery::editor
