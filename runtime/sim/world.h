#pragma once

#include "formats/pack/replay.h"
#include "runtime/sim/state.h"

#include <algorithm>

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
        EnemyDestroyed,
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

/// The state block's parts beside the level that gives them meaning: what the rules work on.
struct World {
    pack::LevelView level;
    pack::Weather weather; ///< The level's, unless the run was started in another.
    State* state = nullptr;
    std::span<EnemyState> enemies;
    std::span<Shot> shot_slots;
    std::span<std::uint32_t> beacon_bits;

    std::array<Event, 16> event_slots{};
    std::size_t event_count = 0;

    const pack::Rules& rules() const { return *level.rules; }
    const Craft& craft() const { return state->craft; }
    std::span<const Shot> shots() const { return shot_slots.first(state->shot_count); }
    bool is_lit(std::size_t beacon) const { return (beacon_bits[beacon / 32] >> (beacon % 32) & 1) != 0; }

    /// Those of the last tick. Past the capacity they are dropped.
    std::span<const Event> events() const { return std::span(event_slots).first(event_count); }

    Scalar full_shields() const { return rules().ship.shields; }
    Scalar full_tank_s() const { return rules().ship.fuel_s; }

    void announce(Event::Kind kind, Point at) {
        if (event_count < event_slots.size()) {
            event_slots[event_count++] = {kind, at};
        }
    }

    /// The first outcome of a tick stands.
    void finish(Outcome outcome) {
        if (state->outcome == Outcome::Playing) {
            state->outcome = outcome;
            if (is_wreck(outcome)) {
                announce(Event::Kind::CraftLost, state->craft.at);
            }
        }
    }

    void damage_craft(Scalar points) {
        state->craft.shields = std::max(state->craft.shields - points, Scalar{});
        announce(Event::Kind::CraftHit, state->craft.at);
        if (state->craft.shields.raw == 0) {
            finish(Outcome::Destroyed);
        }
    }
};

/// From -1 to 1.
constexpr Scalar axis(std::int8_t value) {
    return Scalar::whole(std::max<std::int32_t>(value, -pack::Input::full)) / pack::Input::full;
}

constexpr Angle turned_towards(Angle heading, Angle wanted, Angle most) {
    return heading + std::max(-most, std::min(wanted - heading, most));
}

} // namespace orrery::sim
