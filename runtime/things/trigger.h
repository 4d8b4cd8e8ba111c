#pragma once

#include "runtime/things/enemy.h"
#include "runtime/things/pad.h"
#include "runtime/things/pickup.h"
#include "runtime/things/switch.h"

/// A trigger does something once, when a condition comes true. The autopilot reads its record, in trigger_data.h.
namespace orrery::things::trigger {

inline constexpr std::array sections{
    pack::hashed<&LevelView::triggers>(pack::level_section::triggers),
    pack::hashed<&LevelView::releases>(pack::level_section::releases),
};

inline constexpr std::array effects{
    Effect{.event = Event::Kind::GoalOpened, .sound = name_hash("builtin/goal_open")},
    Effect{.event = Event::Kind::Cue}, // Each cue names its own sound.
};

/// How many objects a trigger of that kind could have as its target.
inline std::size_t target_count(const LevelView& level, pack::Trigger::When when) {
    switch (when) {
    case pack::Trigger::When::Enter:
        return level.bodies.size();
    case pack::Trigger::When::Beacon:
        return level.beacons.size();
    case pack::Trigger::When::Land:
        return level[pad::pads].size();
    case pack::Trigger::When::Collect:
        return level[pickup::pickups].size();
    case pack::Trigger::When::Switch:
        return level[switches::switches].size();
    default:
        return level.enemies.size();
    }
}

/// Whether the pad, the pickup or the switch at `index` has been landed on, taken or thrown.
inline bool has_been_used(const World& world, pack::Trigger::When when, std::size_t index) {
    if (when == pack::Trigger::When::Switch) {
        return world.state_of(switches::switches)[index].throws > 0;
    }
    return when == pack::Trigger::When::Land ? world.flags_of(pad::pads)[index]
                                             : world.flags_of(pickup::pickups)[index];
}

inline bool have_been_used(const World& world, pack::Trigger::When when) {
    const std::size_t count = target_count(world.level, when);
    std::size_t used = 0;
    for (std::size_t index = 0; index < count; ++index) {
        used += has_been_used(world, when, index) ? 1 : 0;
    }
    return used > 0 && (used == count || when == pack::Trigger::When::Land);
}

inline bool is_valid(const LevelView& level) {
    const auto has_targets = [&level](const pack::Trigger& trigger) {
        return (trigger.target == pack::none || trigger.target < target_count(level, trigger.when)) &&
               pack::is_run_in(trigger.first_release, trigger.release_count, level.releases.size());
    };
    const auto is_enemy = [&level](std::uint32_t index) { return index < level.enemies.size(); };
    return std::ranges::all_of(level.triggers, has_targets) && std::ranges::all_of(level.releases, is_enemy);
}

inline void start(World& world) {
    world.fired_triggers = world.flags_of(pack::level_section::triggers);
    world.state->goal_locks = static_cast<std::uint32_t>(std::ranges::count_if(
        world.level.triggers, [](const pack::Trigger& trigger) { return trigger.opens_goal != 0; }));
}

inline bool is_due(const World& world, const pack::Trigger& trigger, const Sweep& craft_move, bool is_field_clear) {
    const sim::State& state = *world.state;
    const bool has_target = trigger.target != pack::none;
    switch (trigger.when) {
    case pack::Trigger::When::Enter:
        return has_target ? sim::passes_through(world, world.level.bodies[trigger.target], craft_move, {})
                          : craft_move.passes_within(trigger.area.centre, trigger.area.radius);
    case pack::Trigger::When::Time:
        return state.tick >= trigger.tick;
    case pack::Trigger::When::Beacon:
        return has_target ? world.is_lit(trigger.target) : state.beacons_lit == world.level.beacons.size();
    case pack::Trigger::When::Kill:
        return has_target ? world.enemies[trigger.target].is_destroyed() : is_field_clear;
    case pack::Trigger::When::Land:
    case pack::Trigger::When::Collect:
    case pack::Trigger::When::Switch:
        return has_target ? has_been_used(world, trigger.when, trigger.target)
                          : have_been_used(world, trigger.when);
    }
    return false;
}

/// Every trigger tests the state from before any trigger acted in this tick. No trigger fires twice.
inline void act(World& world, const Sweep& craft_move) {
    // Read this first: it is the only condition that releasing an enemy changes.
    const bool is_field_clear = world.state->enemies_in_play == 0 && world.state->enemies_destroyed > 0;
    for (std::size_t index = 0; index < world.level.triggers.size(); ++index) {
        const pack::Trigger& trigger = world.level.triggers[index];
        if (world.fired_triggers[index] || !is_due(world, trigger, craft_move, is_field_clear)) {
            continue;
        }
        world.fired_triggers.set(index);
        world.announce(Event::Kind::Cue, world.craft().at, static_cast<std::uint32_t>(index));
        if (trigger.opens_goal != 0 && --world.state->goal_locks == 0) {
            world.announce(Event::Kind::GoalOpened, world.craft().at);
        }
        for (const std::uint32_t held :
             world.level.releases.subspan(trigger.first_release, trigger.release_count)) {
            enemy::release(world, held);
        }
    }
}

inline constexpr Thing thing{
    .sections = sections,
    .is_valid = is_valid,
    .start = start,
    .act = act,
    .effects = effects,
    .cost = [](const LevelView& level) { return Cost{.events = level.triggers.size() + 1}; },
};

} // namespace orrery::things::trigger
