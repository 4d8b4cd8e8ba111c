#pragma once

#include "runtime/sim/level_view.h"
#include "runtime/sim/sweep.h"

namespace orrery::sim {

/// The ground's altitude, or nothing outside the terrain. Each cell is two flat triangles, split from its first
/// sample to its last, as they are drawn.
std::optional<Length> ground_altitude(const pack::Ground& ground, Length x, Length y);

/// The highest of the sea and every terrain at a place.
Length surface_altitude(const pack::LevelView& level, Length x, Length y);

/// The share of the move at which it first passes through or under an edge of the ground's triangles. The ground is
/// flat between edges, so a move with no such crossing that ends above the ground is clear of it.
std::optional<Unit> first_buried_crossing(const pack::LevelView& level, const Sweep& sweep);

} // namespace orrery::sim
