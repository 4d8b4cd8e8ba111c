#pragma once

#include "formats/pack/level_view.h"

namespace orrery::sim {

/// Each cell is two flat triangles, split from its first sample to its last, as they are drawn.
/// Nothing outside the terrain.
std::optional<Length> ground_altitude(const pack::Ground& ground, Length x, Length y);

/// The highest of the sea and every terrain at a place.
Length surface_altitude(const pack::LevelView& level, Length x, Length y);

} // namespace orrery::sim
