#pragma once

#include "runtime/sim/state.h"

namespace orrery::sim {

/// Something that happened, for the game to show. Events are not part of the state.
struct Event {
    /// A kind of object can add an event without changing this list: use one of its sections' tags, as `Kind{tag}`.
    enum class Kind : std::uint32_t {
        Impact, ///< A shot struck something.
        CraftHit,
        CraftLost,
        CraftFired,
        Landed,
        EnemyFired,
        EnemyDestroyed, ///< `value` is the enemy, which may be a boss's part.
        EnemyReleased,
        Deflected,       ///< A shot struck a boss's armour.
        StageBegun,      ///< A boss's second stage, or a later one.
        BeaconLit,       ///< `value` is the beacon.
        CreditsPickedUp, ///< `value` is the number of credits.
        SystemPickedUp,  ///< `value` is the `pack::System`.
        GoalOpened,
        Cue, ///< `value` is an index into the level's cues.
        Gust,
        Blast, ///< Something other than an enemy blew up. `value` is its radius in px.
        // For these, `value` is the body.
        BodyUsed, ///< A pickup was taken, or a switch was thrown.
        BodyDestroyed,
        BodyMade, ///< By a spawner.
    };

    Kind kind = Kind::Impact;
    Point at;
    std::uint32_t value = 0;
};

/// How the game shows one kind of event.
struct Effect {
    Event::Kind event = Event::Kind::Impact;
    std::uint32_t sound = 0; ///< The `name_hash` of a sound's id, or 0.
    bool is_placed = false;  ///< Whether the sound fades with distance, or is heard in the cockpit.
    Rgba colour;
    std::int32_t sparks = 0;
    std::int32_t ripple_px = 0; ///< The size of a ring that spreads from the place.
    std::int32_t shake_px = 0;
};

} // namespace orrery::sim
