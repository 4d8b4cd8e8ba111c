#pragma once

#include "runtime/sim/world.h"

namespace orrery::sim {

/// Puts each moving planet where it is at `tick`, and sets its `step` to the move from its previous place.
void place_planets(const pack::LevelView& level, std::uint32_t tick, std::span<MovingPlanet> moving);

/// The pull of the fixed planets, from the gravity table, plus each moving planet's and the level's own.
Vec<Acceleration> total_gravity_at(const pack::LevelView& level, std::span<const MovingPlanet> moving, Point at);

} // namespace orrery::sim
