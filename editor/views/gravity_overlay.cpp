#include "editor/views/gravity_overlay.h"

#include "pipeline/gravity/gravity_map.h"

#include <cmath>

namespace orrery::editor {

void GravityOverlay::follow(const Level& level) {
    std::vector<Body> bodies = bodies_of(level);
    bodies.resize(std::min(bodies.size(), limits::fixed_planets));
    const Pair size_px = level.settings.pair("size");
    if (bodies != bodies_ || size_px != size_px_) {
        bodies_ = std::move(bodies);
        size_px_ = size_px;
        gravity_ = bake_gravity(bodies_, {size_px.x, size_px.y});
        heat_view_.reset();
    }
}

QPointF GravityOverlay::pull_at(QPointF at) const {
    const glm::dvec2 pull = look_up_gravity(gravity_.table(), {at.x(), at.y()});
    return {pull.x, pull.y};
}

void GravityOverlay::paint(QPainter& painter, const Viewport& view) {
    const QRectF area = view.visible() & QRectF(0, 0, size_px_.x, size_px_.y);
    if (!gravity_.cells.empty() && !area.isEmpty()) {
        paint_heat(painter, view, area);
        paint_arrows(painter, view, area);
    }
}

void GravityOverlay::paint_heat(QPainter& painter, const Viewport& view, const QRectF& area) {
    constexpr double sample_px = 6;
    const QRectF on_screen = view.to_screen(area);
    if (heat_view_ != view) {
        heat_view_ = view;
        heat_ = QImage((on_screen.size() / sample_px).toSize() + QSize(1, 1), QImage::Format_ARGB32);
        for (int y = 0; y < heat_.height(); ++y) {
            for (int x = 0; x < heat_.width(); ++x) {
                const QPointF pull = pull_at(area.topLeft() + QPointF((x + 0.5) * area.width() / heat_.width(),
                                                                      (y + 0.5) * area.height() / heat_.height()));
                const double strength = std::hypot(pull.x(), pull.y());
                const Rgba colour = pull_colour(strength);
                const double opacity = 0.3 + 0.6 * strength / (strength + 20); // Weak pull stays in the background.
                heat_.setPixel(x, y, qRgba(colour.r, colour.g, colour.b, qRound(255 * opacity)));
            }
        }
    }
    painter.drawImage(on_screen, heat_);
}

void GravityOverlay::paint_arrows(QPainter& painter, const Viewport& view, const QRectF& area) const {
    constexpr double least_spacing_px = 30;
    const double spacing = std::exp2(std::ceil(std::log2(least_spacing_px * view.units_per_px)));
    const QRect cells(QPoint(qRound(area.left() / spacing), qRound(area.top() / spacing)),
                      QPoint(qRound(area.right() / spacing) - 1, qRound(area.bottom() / spacing) - 1));
    QList<QLineF> lines;
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        for (int column = cells.left(); column <= cells.right(); ++column) {
            const QPointF at = QPointF(column + 0.5, row + 0.5) * spacing;
            const QPointF pull = pull_at(at);
            const double strength = std::hypot(pull.x(), pull.y());
            if (strength < error_floor_px_s2) {
                continue;
            }
            // The length grows with the logarithm of the pull, as the colour does.
            const QPointF way = pull / strength;
            const QPointF half = way * std::min(2.5 + 2.6 * std::log10(strength / error_floor_px_s2), 13.0);
            const QPointF tip = view.to_screen(at) + half;
            const QPointF barb(-way.y(), way.x());
            lines << QLineF(tip - 2 * half, tip) << QLineF(tip, tip - 4 * way + 2.5 * barb)
                  << QLineF(tip, tip - 4 * way - 2.5 * barb);
        }
    }
    painter.setPen(QPen(QColor(255, 255, 255, 85), 1));
    painter.drawLines(lines);
}

} // namespace orrery::editor
