#pragma once

#include "runtime/sim/sweep.h"
#include "runtime/sim/world.h"

namespace orrery::sim {

/// In an orbit level. Over a surface it is `surface_power_up_radius`.
inline constexpr Length power_up_radius = Length::whole(12);
inline constexpr Length surface_power_up_radius = Length::whole(45);

/// Lets each drift for a tick, and picks up those that the craft has passed.
void move_power_ups(World& world, const Sweep& craft_move);

} // namespace orrery::sim
