#pragma once

#include "formats/geometry/outline.h"
#include "formats/source/level.h"

#include <QPolygonF>
#include <QRectF>

#include <algorithm>

namespace orrery::editor {

inline QPointF to_qpoint(Pair pair) {
    return {pair.x, pair.y};
}

inline QPointF to_qpoint(glm::dvec2 place) {
    return {place.x, place.y};
}

inline glm::dvec2 to_glm(QPointF point) {
    return {point.x(), point.y()};
}

inline glm::dvec2 to_glm(Pair pair) {
    return {pair.x, pair.y};
}

inline QRectF to_qrect(const geometry::Box& box) {
    return {to_qpoint(box.low), to_qpoint(box.high)};
}

inline QPolygonF to_qpolygon(const geometry::Outline& outline) {
    QPolygonF polygon(std::ssize(outline));
    std::ranges::transform(outline, polygon.begin(), [](glm::dvec2 corner) { return to_qpoint(corner); });
    return polygon;
}

inline Pair to_pair(QPointF point) {
    return {point.x(), point.y()};
}

/// The whole of a level, in its own units.
inline QRectF area_of(const Level& level) {
    return {QPointF(), to_qpoint(level.settings.pair(key::size))};
}

} // namespace orrery::editor
