#pragma once

#include "formats/pack/replay.h"
#include "runtime/sim/event.h"
#include "runtime/sim/state.h"
#include "runtime/things/cargo_data.h"

#include <algorithm>

namespace orrery::sim {

struct Bits {
    std::span<std::uint32_t> words;

    static constexpr std::size_t words_for(std::size_t count) { return (count + 31) / 32; }
    bool operator[](std::size_t index) const { return (words[index / 32] >> (index % 32) & 1) != 0; }
    void set(std::size_t index) const { words[index / 32] |= 1U << (index % 32); }
    void clear(std::size_t index) const { words[index / 32] &= ~(1U << (index % 32)); }
};

/// Where in the state block one section's state lies.
struct StatePart {
    pack::Tag section = 0;
    std::uint32_t first_word = 0;
    std::uint32_t words = 0;
};

struct Physics;

/// What the rules work on: a level, and views into the state block of one run.
struct World {
    pack::LevelView level;
    pack::Weather weather;         ///< The level's weather, unless the run was started with another.
    pack::Currents currents;       ///< In that weather.
    bool has_plain_air = false;    ///< As `pack::StartConditions` has it.
    std::uint32_t enemy_count = 0; ///< Not counting bosses' parts.
    const Physics* physics = nullptr;
    State* state = nullptr;
    std::span<const StatePart> state_parts;
    std::span<Shot> shot_slots;

    // Shortcuts to the state that several kinds of object share. Each kind's `start` sets its shortcuts.
    std::span<MovingPlanet> moving_planets;
    std::span<EnemyState> enemies;
    std::span<GunState> guns;
    Bits lit_beacons;
    Bits fired_triggers;
    Bits inactive_bodies;
    std::span<MotionState> motions;
    std::span<std::int32_t> variables;
    std::span<std::uint32_t> rule_flags; ///< Empty in a level whose triggers have no `pack::Rule`.
    std::span<WaitState> waits;
    std::span<Band> bands;
    Bits held_crossings;
    RuleMachine* rule_machine = nullptr;

    /// A prediction sees the bodies as they will be this many ticks on, and moving by its whole stride.
    std::uint32_t ticks_ahead = 0;

    std::span<Event> event_slots; ///< Enough for any tick.
    std::size_t event_count = 0;
    std::span<std::uint32_t> scratch; ///< No part of the state. It starts as zeros.

    /// The state of each item in a section. These functions search, so call them before a loop and not in one.
    template <typename Item, typename ItemState>
    std::span<ItemState> state_of(pack::LevelSection<Item, ItemState> section) const {
        const std::span<std::uint32_t> words = words_of(section.tag);
        return {reinterpret_cast<ItemState*>(words.data()), words.size_bytes() / sizeof(ItemState)};
    }
    template <typename Item>
    Bits flags_of(pack::LevelSection<Item, pack::Flag> section) const {
        return {words_of(section.tag)};
    }
    /// Call only in a level that has the state.
    template <typename Shared>
    Shared& state_of(pack::SharedState<Shared> shared) const {
        return *reinterpret_cast<Shared*>(words_of(shared.tag).data());
    }

    std::span<std::uint32_t> words_of(pack::Tag section) const {
        const StatePart& part = *std::ranges::find(state_parts, section, &StatePart::section);
        return {reinterpret_cast<std::uint32_t*>(state) + part.first_word, part.words};
    }

    const pack::Rules& rules() const { return *level.rules; }
    const Craft& craft() const { return state->craft; }
    std::span<const Shot> shots() const { return shot_slots.first(state->shot_count); }
    bool is_lit(std::size_t beacon) const { return lit_beacons[beacon]; }
    bool is_active(std::size_t body) const { return !inactive_bodies[body]; }
    bool is_goal_open() const { return state->goal_locks == 0 && next_gate() == pack::none; }
    const pack::EnemyKind& kind_of(std::size_t enemy) const { return level.enemy_kinds[level.enemies[enemy].kind]; }

    /// The first gate of the course that has yet to be flown, or `pack::none`.
    std::uint32_t next_gate() const {
        for (const std::uint32_t gate : level.course) {
            if (is_active(level.gate_bodies[gate])) {
                return gate;
            }
        }
        return pack::none;
    }

    std::span<std::uint32_t> flag_words(RuleFlag flag) const {
        const std::size_t count = rule_flags.size() / rule_flag_count;
        return rule_flags.subspan(count * static_cast<std::size_t>(flag), count);
    }
    bool has_flag(std::size_t trigger, RuleFlag flag) const {
        return !rule_flags.empty() && Bits{flag_words(flag)}[trigger];
    }
    void set_flag(std::size_t trigger, RuleFlag flag, bool is_set) const {
        const Bits bits{flag_words(flag)};
        is_set ? bits.set(trigger) : bits.clear(trigger);
    }

    /// Null for a fixed planet.
    const MovingPlanet* motion_of(std::size_t planet) const {
        return planet < level.fixed_planet_count() ? nullptr : &moving_planets[planet - level.fixed_planet_count()];
    }
    Point centre_of(std::size_t planet) const {
        const MovingPlanet* const moving = motion_of(planet);
        return moving != nullptr ? moving->at : level.planets[planet].centre();
    }

    /// A system's value at its present grade.
    Scalar value_of(pack::System system) const {
        return rules().systems[static_cast<std::size_t>(system)].values[state->loadout[system]];
    }

    /// The events of the last tick.
    std::span<const Event> events() const { return event_slots.first(event_count); }

    /// The points in one unit of `Craft::shields`. Only a new grade changes the unit, and that also
    /// refills the shields.
    std::int32_t shield_unit() const { return parts_to_fit(rules().ship.shields, value_of(pack::System::Shields)); }
    std::int32_t fuel_unit_s() const { return parts_to_fit(rules().ship.fuel_s, value_of(pack::System::Tank)); }
    Scalar full_shields() const { return rules().ship.shields / shield_unit() * value_of(pack::System::Shields); }
    Scalar full_tank_s() const { return rules().ship.fuel_s / fuel_unit_s() * value_of(pack::System::Tank); }

    void announce(Event::Kind kind, Point at, std::uint32_t value = 0) {
        if (event_count < event_slots.size()) {
            event_slots[event_count++] = {kind, at, value};
        }
    }

    /// Ends the run, unless it has already ended.
    void finish(Outcome outcome) {
        if (state->outcome == Outcome::Playing) {
            state->outcome = outcome;
            if (is_wreck(outcome)) {
                announce(Event::Kind::CraftLost, state->craft.at);
            }
        }
    }

    void damage_craft(Scalar points) {
        announce(Event::Kind::CraftHit, state->craft.at);
        drain_shields(points);
    }

    /// As `damage_craft`, with no event.
    void drain_shields(Scalar points) {
        state->craft.shields = std::max(state->craft.shields - points / shield_unit(), Scalar{});
        if (state->craft.shields.raw == 0) {
            finish(Outcome::Destroyed);
        }
    }
};

/// The cargo that the ship tows, or `pack::none`.
inline std::uint32_t towed_cargo(const World& world) {
    return world.level[pack::level_section::cargoes].empty() ? pack::none
                                                             : world.state_of(pack::level_section::towing).cargo;
}

/// An input axis as a number from -1 to 1.
constexpr Scalar axis(std::int8_t value) {
    return Scalar::whole(std::max<std::int32_t>(value, -pack::Input::full)) / pack::Input::full;
}

constexpr Angle turned_towards(Angle heading, Angle wanted, Angle most) {
    return heading + std::max(-most, std::min(wanted - heading, most));
}

} // namespace orrery::sim
