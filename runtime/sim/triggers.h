#pragma once

#include "runtime/sim/sweep.h"
#include "runtime/sim/world.h"

namespace orrery::sim {

/// Fires each trigger whose condition has come true. All judge the state as it was before any acted, and none fires
/// twice.
void fire_triggers(World& world, const Sweep& craft_move);

} // namespace orrery::sim
