#pragma once

#include "editor/tools/level_shapes.h"
#include "editor/views/viewport.h"

#include <QPainter>

namespace orrery::editor {

/// Paints one frame of a level, a layer at a time.
class LevelPainter {
public:
    LevelPainter(QPainter& painter, const Viewport& view, const Level& level, const LevelShapes& shapes,
                 Artwork& artwork);

    /// Space or sea, and the grid.
    void paint_backdrop() const;

    void paint_objects(const Selection& selection) const;
    void paint_ghost(const Record& object) const;
    void paint_outlines(const std::vector<QPolygonF>& outlines) const;
    void paint_scale() const;

private:
    /// A round number of units that is about 100 px long.
    double grid_step() const;

    QImage terrain_picture(ObjectKey key, const Record& terrain) const;
    QPainterPath on_screen(QPolygonF outline) const;
    void paint_body(ObjectKey key, const Record& object, const QRectF& bounds) const;
    void paint_marks(const Record& object, const QRectF& bounds, bool is_selected) const;
    void paint_ring(QPointF centre, double radius_px, const QPen& pen) const;

    QPainter& painter_;
    const Viewport& view_;
    const Level& level_;
    const LevelShapes& shapes_;
    Artwork& artwork_;
};

} // namespace orrery::editor
