#pragma once

#include "pipeline/playtest/plan/aim.h"

#include <optional>

namespace orrery::solve {

/// One burn, after which the ship coasts to its aim.
struct Transfer {
    glm::dvec3 burn{}; ///< The change of velocity, in px/s.
    double seconds = 0;
};

/// The cheapest transfer near the ship's present path, by Newton's method on the coasting path's miss. Its cost is
/// the burn, any braking for a landing, and `haste_px_s2` for each second. Nothing if scenery is in the way.
std::optional<Transfer> find_transfer(const sim::World& world, const Aim& aim, double haste_px_s2);

} // namespace orrery::solve
