#include "runtime/sim/sweep.h"

namespace orrery::sim {

std::optional<Length> Sweep::distance_to(Point centre, Length radius) const {
    const Point offset = centre - from_;
    if (step_ == Point{} || is_far(offset, radius)) {
        return std::nullopt;
    }
    const Direction direction = direction_of(step_);
    const Length to_closest = along(offset, direction);
    const Point miss = offset - scaled(direction, to_closest);
    if (to_closest.raw <= 0 || !within(miss, radius)) {
        return std::nullopt;
    }
    const Length half_chord{saturate(square_root(raw_length_squared(Point{radius}) - raw_length_squared(miss)))};
    const Length distance = std::max(to_closest - half_chord, Length{});
    return distance <= length(step_) ? std::optional(distance) : std::nullopt;
}

} // namespace orrery::sim
