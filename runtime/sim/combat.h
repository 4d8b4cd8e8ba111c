#pragma once

#include "runtime/sim/sweep.h"
#include "runtime/sim/world.h"

namespace orrery::sim {

/// One tick of every shot, then of every gun. `craft_move` is where the craft went during this tick.
void fight(World& world, pack::Input input, const Sweep& craft_move);

} // namespace orrery::sim
