#pragma once

#include "runtime/sim/world.h"

namespace orrery::sim {

/// Puts each moving planet where it is at a tick. Its `step` is from where it was.
void place_planets(const pack::LevelView& level, std::uint32_t tick, std::span<MovingPlanet> moving);

/// The table's pull, and on top of it that of each moving planet.
Vec<Acceleration> total_gravity_at(const pack::LevelView& level, std::span<const MovingPlanet> moving, Point at);

} // namespace orrery::sim
