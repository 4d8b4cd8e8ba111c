#pragma once

#include "editor/tools/level_shapes.h"

#include <QPainter>

#include <functional>

namespace orrery::editor {

/// Where a place is on the screen. Nothing for one that is behind the eye.
using ScreenPlacer = std::function<std::optional<QPointF>(glm::dvec3 at_m)>;

/// Joins the gates that have an order, and draws each gate that has a heading as its ring and an arrow through it.
void paint_course(QPainter& painter, const LevelShapes& shapes, const ScreenPlacer& to_screen);

} // namespace orrery::editor
