#pragma once

#include "editor/document/drawables.h"

#include <QPainter>

namespace orrery::editor {

/// Marks the overridden members of the selected instance with a dot, and frames the chosen one. `bounds_px` gives
/// nothing for a member that is out of sight.
void paint_member_marks(QPainter& painter, const Document& document,
                        const std::function<std::optional<QRectF>(const Drawable&)>& bounds_px);

} // namespace orrery::editor
