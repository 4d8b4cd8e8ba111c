#pragma once

#include "runtime/sim/world.h"

namespace orrery::sim {

/// All that acts on a free body at one place.
struct Forces {
    Vec<Acceleration> pull;
    Scalar drag_per_tick; ///< The share of its velocity that a body loses.
    Speed updraught;      ///< How fast the air rises, in a surface level.

    /// What a body at that velocity gains in one tick.
    Velocity gain(Velocity velocity) const {
        const Velocity pulled = Velocity::from(pull / ticks_per_second);
        return drag_per_tick.raw == 0 ? pulled : pulled - velocity * drag_per_tick;
    }
};

/// The pull of the planets and of the level, with the force and the drag of each zone.
Forces forces_at(const World& world, Point at);

} // namespace orrery::sim
