#pragma once

#include "runtime/sim/world.h"

namespace orrery::sim {

inline constexpr Speed one_knot = Speed::ratio(1'852, 3'600);

/// The air's velocity, without gusts.
Velocity steady_wind(const pack::Air& air);

/// One tick of the gusts. The aircraft has inertia, so a gust along its path changes its airspeed.
void blow_gusts(World& world);

} // namespace orrery::sim
