#pragma once

#include "editor/document/planting_model.h"
#include "editor/views/viewport.h"

#include <QPainter>

namespace orrery::editor {

/// Paints a level's scatters on the map: each plant where there is room to see it, and otherwise a speck for each.
void paint_plants(QPainter& painter, const Viewport& view, PlantingModel& model);

/// Paints the mark that stands for a scatter, by which it is picked and moved.
void paint_scatter_mark(QPainter& painter, const Record& scatter, QPointF centre);

} // namespace orrery::editor
