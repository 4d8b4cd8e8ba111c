#pragma once

#include "runtime/sim/world.h"

namespace orrery::sim {

/// One tick of the ship: turning, thrust, gravity, and what it runs into.
void fly_ship(World& world, pack::Input input);

} // namespace orrery::sim
