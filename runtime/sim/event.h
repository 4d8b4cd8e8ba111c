#pragma once

#include "runtime/sim/state.h"

namespace orrery::sim {

/// Something that happened, for the game to show. Events are no part of the state.
struct Event {
    enum class Kind {
        Impact, ///< A shot struck something.
        CraftHit,
        CraftLost,
        CraftFired,
        Landed,
        EnemyFired,
        EnemyDestroyed, ///< `value` is the enemy, which may be a boss's part.
        EnemyReleased,
        Deflected,  ///< A shot struck a boss's armour.
        StageBegun, ///< A boss's second stage, or a later one.
        BeaconLit,
        CreditsPickedUp, ///< `value` is how many.
        SystemPickedUp,  ///< `value` is the `pack::System`.
        GoalOpened,
        Cue, ///< `value` is its index in the level's cues.
        Gust,
    };

    Kind kind = Kind::Impact;
    Point at;
    std::uint32_t value = 0;
};

} // namespace orrery::sim
