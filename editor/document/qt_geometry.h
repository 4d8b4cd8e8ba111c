#pragma once

#include "formats/source/level.h"

#include <QRectF>

#include <glm/vec2.hpp>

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

inline Pair to_pair(QPointF point) {
    return {point.x(), point.y()};
}

/// The whole of a level, in its own units.
inline QRectF area_of(const Level& level) {
    return {QPointF(), to_qpoint(level.settings.pair(key::size))};
}

} // namespace orrery::editor
