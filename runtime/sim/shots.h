#pragma once

#include "runtime/sim/sweep.h"
#include "runtime/sim/world.h"

#include <algorithm>

namespace orrery::sim {

/// Fires a weapon's whole fan, centred on `aim`, from the edge of `from`. Each shot also has the velocity
/// `carried`.
void launch(World& world, const pack::Weapon& weapon, const pack::Sphere& from, Direction aim, Velocity carried,
            bool is_hostile);

/// Counts down, and says whether the gun is ready.
inline bool reload(std::int32_t& ticks_left) {
    ticks_left = std::max(ticks_left, 1) - 1;
    return ticks_left == 0;
}

/// One tick of every shot, and then of the craft's gun. `craft_move` is where the craft went during this tick.
void move_shots(World& world, pack::Input input, const Sweep& craft_move);

} // namespace orrery::sim
