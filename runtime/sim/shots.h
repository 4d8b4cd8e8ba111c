#pragma once

#include "runtime/sim/sweep.h"
#include "runtime/sim/world.h"

#include <algorithm>

namespace orrery::sim {

/// Fires a weapon's whole fan, centred on `aim`, from the edge of `from`. `carried` is added to each
/// shot's velocity.
void launch(World& world, const pack::Weapon& weapon, const pack::Sphere& from, Direction aim, Velocity carried,
            bool is_hostile);

/// Counts down, and says whether the gun is ready.
inline bool reload(std::int32_t& ticks_left) {
    ticks_left = std::max(ticks_left, 1) - 1;
    return ticks_left == 0;
}

/// Moves every shot by one tick, and then fires the craft's gun if asked. `craft_move` is the craft's
/// move in this tick.
void move_shots(World& world, pack::Input input, const Sweep& craft_move);

} // namespace orrery::sim
