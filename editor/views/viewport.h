#pragma once

#include <QRectF>

#include <algorithm>

namespace orrery::editor {

/// Maps between a level's units and a widget's pixels.
struct Viewport {
    static constexpr double least_units_per_px = 1.0 / 16;
    static constexpr double most_units_per_px = 2'048;

    QPointF centre; ///< The place in the level that is in the middle of the widget.
    double units_per_px = 1;
    QSizeF size_px;

    QPointF to_screen(QPointF at) const { return (at - centre) / units_per_px + middle_px(); }
    QPointF to_level(QPointF px) const { return (px - middle_px()) * units_per_px + centre; }
    QRectF to_screen(const QRectF& area) const { return {to_screen(area.topLeft()), area.size() / units_per_px}; }
    QRectF screen() const { return {{}, size_px}; }
    QRectF visible() const { return {to_level({}), size_px * units_per_px}; }

    /// Zooms so that the place under `anchor_px` stays there.
    void zoom(double factor, QPointF anchor_px) {
        const QPointF anchor = to_level(anchor_px);
        units_per_px = std::clamp(units_per_px / factor, least_units_per_px, most_units_per_px);
        centre += anchor - to_level(anchor_px);
    }

    bool operator==(const Viewport&) const = default;

private:
    QPointF middle_px() const { return {size_px.width() / 2, size_px.height() / 2}; }
};

} // namespace orrery::editor
