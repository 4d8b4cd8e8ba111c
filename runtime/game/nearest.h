#pragma once

#include "runtime/sim/state.h"

#include <optional>

namespace orrery::game {

/// Puts `place` in `nearest` if that is empty, or is further from `from`.
inline void keep_nearer(std::optional<Point>& nearest, const Point& place, const Point& from) {
    if (!nearest || raw_length_squared(place - from) < raw_length_squared(*nearest - from)) {
        nearest = place;
    }
}

} // namespace orrery::game
