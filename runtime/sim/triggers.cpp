#include "runtime/sim/triggers.h"

#include "runtime/sim/enemies.h"

namespace orrery::sim {
namespace {

bool is_due(const World& world, const pack::Trigger& trigger, const Sweep& craft_move, bool is_field_clear) {
    const State& state = *world.state;
    const bool has_target = trigger.target != pack::none;
    switch (trigger.when) {
    case pack::Trigger::When::Enter:
        return craft_move.passes_within(trigger.area.centre, trigger.area.radius);
    case pack::Trigger::When::Time:
        return state.tick >= trigger.tick;
    case pack::Trigger::When::Beacon:
        return has_target ? world.is_lit(trigger.target) : state.beacons_lit == world.level.beacons.size();
    case pack::Trigger::When::Kill:
        return has_target ? world.enemies[trigger.target].is_destroyed() : is_field_clear;
    }
    return false;
}

} // namespace

void fire_triggers(World& world, const Sweep& craft_move) {
    // Releasing an enemy changes this, and nothing else that a trigger judges.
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
        for (const std::uint32_t enemy :
             world.level.releases.subspan(trigger.first_release, trigger.release_count)) {
            release_enemy(world, enemy);
        }
    }
}

} // namespace orrery::sim
