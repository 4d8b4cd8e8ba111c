#pragma once

#include "editor/tools/tool.h"
#include "editor/views/sprite_cache.h"
#include "editor/views/viewport.h"

#include <QPainter>

namespace orrery::editor {

/// Paints one frame of a level, a layer at a time.
class LevelPainter {
public:
    LevelPainter(QPainter& painter, const Viewport& view, const LevelShapes& shapes, SpriteCache& sprite_cache);

    /// Paints space or sea, and the grid. Lines are `snap_step` apart, unless that is 0 or too fine to see.
    void paint_backdrop(double snap_step) const;

    /// `opacity` is that of their pictures, and not of their marks.
    void paint_terrains() const;

    /// All but the terrains.
    void paint_objects(const Selection& selection, double opacity = 1) const;
    void paint_ghost(const Record& object, bool has_marks) const;
    void paint_outlines(const std::vector<QPolygonF>& outlines) const;
    void paint_tool_overlay(const ToolOverlay& overlay) const;
    void paint_scale() const;

private:
    struct Shown {
        const Drawable* drawable = nullptr;
        QRectF bounds_px;
        bool is_selected = false;
    };

    /// A round number of units that is about 100 px long.
    double grid_step() const;

    QPainterPath on_screen(QPolygonF outline) const;
    void paint_picture(const QImage& image, const QRectF& bounds_px, double heading_deg) const;
    void paint_body(const Drawable& drawable, const QRectF& bounds_px) const;
    void paint_parts(const Drawable& boss) const;
    void paint_marks(const Shown& shown) const;
    void dim_rock_outside() const;
    void paint_directions(const QPolygonF& route, QColor colour) const;
    void paint_links(const Drawable& from, bool is_alone) const;
    void paint_crowd_selection(const std::vector<Shown>& shown) const;
    void paint_labels(std::vector<Shown> shown) const;
    void paint_ring(QPointF centre, double radius_px, const QPen& pen) const;

    QPainter& painter_;
    const Viewport& view_;
    const Level& level_;
    const LevelShapes& shapes_;
    SpriteCache& sprite_cache_;
};

} // namespace orrery::editor
