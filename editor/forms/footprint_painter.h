#pragma once

#include "editor/document/artwork.h"
#include "editor/document/footprint.h"

#include <QPainter>

#include <span>

namespace orrery::editor {

inline constexpr double inactive_opacity = 0.35;

struct ShownFootprint {
    std::shared_ptr<const Footprint> footprint;
    bool is_selected = false;
};

/// Paints walls, pads, zones and other areas at one scale. All lengths are in the device's own pixels.
class FootprintPainter {
public:
    /// `origin_px` is where the level's origin lies. `line_px` is the width of a thin line.
    FootprintPainter(Artwork& artwork, double px_per_unit, QPointF origin_px, double line_px)
        : artwork_(artwork), scale_(px_per_unit), origin_px_(origin_px), line_px_(line_px) {}

    /// Paints what lies in `clip`. The work grows with that, and hardly with the points outside it.
    void paint(QPainter& painter, const QRect& clip, std::span<const ShownFootprint> shown);

    /// The pixels that a part of the level can change.
    QRect pixels_of(const QRectF& area) const;

private:
    QRect pixels_of(const Footprint& footprint, const QRect& clip) const;
    geometry::Outline on_screen(const Footprint& footprint, const QRect& clip) const;
    QPainterPath path_of(const Footprint& footprint, const QRect& clip) const;
    const QImage& tile_of(const std::string& texture);
    QBrush tint_of(const Footprint::Style& style) const;
    void paint_solids(QPainter& painter, const QRect& clip, const std::vector<const Footprint*>& solids);
    void paint_sides(QPainter& painter, const QRect& clip, const Footprint& footprint, QColor colour) const;

    Artwork& artwork_;
    double scale_;
    QPointF origin_px_;
    double line_px_;
    std::map<std::string, QImage> tiles_;
};

} // namespace orrery::editor
