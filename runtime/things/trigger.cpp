#include "runtime/sim/bodies.h"
#include "runtime/things/cargo_data.h"
#include "runtime/things/trigger_machine.h"

namespace orrery::things::trigger {
namespace {

namespace section = pack::level_section;

bool is_valid_trigger(const LevelView& level, const pack::Trigger& trigger) {
    using When = pack::Trigger::When;
    const std::size_t others = trigger.when == When::Beacon ? level.beacons.size() : level.enemies.size();
    const bool is_plain = trigger.when <= When::Kill;
    return trigger.when <= When::Gate && (is_plain || !level.trigger_rules.empty()) &&
           (trigger.target == pack::none || trigger.target < (trigger.has_area() ? level.bodies.size() : others)) &&
           pack::is_run_in(trigger.first_release, trigger.release_count, level.releases.size());
}

bool is_simulated(const LevelView& level, pack::Expression expression) {
    return expression.is_shown == 0 && sim::is_valid(level, expression);
}

bool is_valid_rule(const LevelView& level, const pack::Rule& rule) {
    return is_simulated(level, rule.condition) && sim::is_valid(level, rule.owner) &&
           pack::is_run_in(rule.targets.first, rule.targets.count, level.subjects.size()) &&
           pack::is_run_in(rule.first_action, rule.action_count, level[section::actions].size()) &&
           pack::is_run_in(rule.first_wait, rule.wait_count, level[section::waits].size()) &&
           (rule.wait_count > 0 || !rule.has(pack::Rule::timer_flag));
}

bool is_valid_action(const LevelView& level, const pack::RuleAction& action) {
    using Verb = pack::RuleAction::Verb;
    if (!is_simulated(level, action.formula) ||
        !pack::is_run_in(action.subjects.first, action.subjects.count, level.subjects.size())) {
        return false;
    }
    switch (action.verb) {
    case Verb::Set:
    case Verb::Add:
        return action.operand < level[section::variables].size() && action.formula.exists();
    case Verb::Give:
        return action.operand <
               static_cast<std::uint32_t>(pack::RuleAction::Grant::FirstSystem) + pack::system_count;
    case Verb::Cue:
    case Verb::Win:
    case Verb::Lose:
        return action.operand < level.cues.size();
    default:
        return action.verb < Verb::Win;
    }
}

/// Only a signal of an event may be relayed, and only once.
bool is_valid_watch(const LevelView& level, const pack::Watch& watch) {
    return watch.relays() ? watch.signal.kind() < pack::Signal::Kind::Relay
                          : watch.listener < level.triggers.size();
}

bool has_valid_rules(const LevelView& level) {
    const std::size_t count = level.trigger_rules.size();
    const auto has_rule = [count](std::uint32_t trigger) { return trigger < count; };
    const auto is_valid_crossing = [&](const pack::Crossing& crossing) {
        return has_rule(crossing.trigger) && level.triggers[crossing.trigger].has_area() &&
               sim::is_valid(level, crossing.who);
    };
    const auto is_valid_gauge = [&](const pack::Gauge& gauge) {
        return gauge.sensor <= pack::Sensor::Credits &&
               pack::is_run_in(gauge.first_mark, gauge.mark_count, level[section::gauge_marks].size());
    };
    return (count == 0 || count == level.triggers.size()) &&
           level[section::rule_flags].size() == sim::rule_flag_count * sim::Bits::words_for(count) &&
           std::ranges::all_of(level.trigger_rules, [&](const auto& rule) { return is_valid_rule(level, rule); }) &&
           std::ranges::all_of(level[section::actions],
                               [&](const pack::RuleAction& action) { return is_valid_action(level, action); }) &&
           std::ranges::all_of(level[section::waits], has_rule) &&
           std::ranges::all_of(level.crossings, is_valid_crossing) &&
           std::ranges::all_of(level.gauges, is_valid_gauge);
}

/// The last tick's move of an object other than the craft.
Sweep last_move_of(const World& world, pack::Subject subject) {
    Point step;
    if (subject.kind == pack::Subject::Kind::Enemy) {
        step = sim::step_of(world.enemies[subject.index].velocity);
    } else if (subject.kind == pack::Subject::Kind::Cargo) {
        step = sim::step_of(world.state_of(section::cargoes)[subject.index].velocity);
    } else if (const std::uint32_t body = sim::body_of(world.level, subject); body != pack::none) {
        const sim::Travel travel = sim::travel_of(world, world.level.bodies[body]);
        step = travel.now.at - travel.before.at;
    }
    return {sim::centre_of(world, subject) - step, step};
}

Length radius_of(const World& world, pack::Subject subject) {
    if (subject.kind == pack::Subject::Kind::Enemy) {
        return world.kind_of(subject.index).radius;
    }
    const std::uint32_t body = sim::body_of(world.level, subject);
    return body != pack::none ? world.level.bodies[body].radius : world.rules().ship.radius;
}

/// A trigger that has been entered once, and does not repeat, has no more use for its area.
bool is_spent(const World& world, std::size_t trigger) {
    return world.fired_triggers[trigger] && world.level.triggers[trigger].when == pack::Trigger::When::Enter &&
           !rule_of(world.level, trigger).has(pack::Rule::repeat_flag);
}

} // namespace

bool is_valid(const LevelView& level) {
    const auto is_enemy = [&level](std::uint32_t index) { return index < level.enemies.size(); };
    const auto has_texts = [&level](const pack::TriggerName& name) {
        return pack::is_in_text(name.id, level.text) && pack::is_in_text(name.condition, level.text);
    };
    return std::ranges::all_of(level.triggers, [&](const auto& each) { return is_valid_trigger(level, each); }) &&
           std::ranges::all_of(level.releases, is_enemy) &&
           std::ranges::all_of(level.watches, [&](const auto& watch) { return is_valid_watch(level, watch); }) &&
           std::ranges::is_sorted(level.watches) && pack::is_valid_tree(level.area_tree, level.triggers.size()) &&
           level[section::trigger_names].size() == level.triggers.size() &&
           std::ranges::all_of(level[section::trigger_names], has_texts) && sim::has_valid_code(level) &&
           has_valid_rules(level);
}

void start(World& world) {
    world.fired_triggers = world.flags_of(section::triggers);
    world.state->goal_locks = static_cast<std::uint32_t>(std::ranges::count_if(
        world.level.triggers, [](const pack::Trigger& trigger) { return trigger.opens_goal != 0; }));
    if (world.level.trigger_rules.empty()) {
        return;
    }
    world.rule_flags = world.state_of(section::rule_flags);
    world.waits = world.state_of(section::waits);
    world.bands = world.state_of(section::gauges);
    world.held_crossings = world.flags_of(section::crossings);
    world.rule_machine = &(world.state_of(section::rule_machine) = {});
    std::ranges::fill(world.bands, sim::Band{1, 0});
    for (std::uint32_t index = 0; index < world.level.trigger_rules.size(); ++index) {
        const pack::Rule& rule = world.level.trigger_rules[index];
        if (rule.has(pack::Rule::inactive_flag)) {
            world.set_flag(index, sim::RuleFlag::Stopped, true);
        } else if (rule.has(pack::Rule::timer_flag)) {
            wind_timer(world, index);
        }
    }
}

bool touches_area(const World& world, std::size_t trigger, const Sweep& move, Length radius) {
    constexpr Length touching = Length::whole(1);
    const pack::Trigger& watching = world.level.triggers[trigger];
    const pack::Rule& rule = rule_of(world.level, trigger);
    const Length reach = rule.has(pack::Rule::touch_flag) ? radius + touching : Length{};
    if (watching.target != pack::none) {
        return sim::passes_through(world, world.level.bodies[watching.target], move, reach);
    }
    return move.passes_within(rule.has(pack::Rule::follow_flag) ? sim::centre_of(world, rule.owner)
                                                                : watching.area.centre,
                              watching.area.radius + reach);
}

void act(World& world, const Sweep& craft_move) {
    const Length ship_radius = world.rules().ship.radius;
    Turn turn(world);
    turn.notice_events();
    craft_move.for_each_near(world.level.area_tree, {}, [&](std::size_t trigger) {
        if (!is_spent(world, trigger) && touches_area(world, trigger, craft_move, ship_radius)) {
            turn.notice_craft_in(static_cast<std::uint32_t>(trigger));
        }
    });
    for (std::size_t index = 0; index < world.level.crossings.size(); ++index) {
        const auto& [trigger, who] = world.level.crossings[index];
        const Sweep move = who.kind == pack::Subject::Kind::Craft ? craft_move : last_move_of(world, who);
        if (sim::is_in_play(world, who)) {
            turn.notice_crossing(index, touches_area(world, trigger, move, radius_of(world, who)));
        } else {
            world.held_crossings.clear(index);
        }
    }
    turn.finish();
}

/// A frame's cost is that of the worst tick: every condition is judged, and the busiest rule acts.
Cost cost(const LevelView& level) {
    constexpr std::size_t turn_cycles = 700;
    constexpr std::size_t crossing_cycles = 1'100;
    constexpr std::size_t gauge_cycles = 350;
    constexpr std::size_t wait_cycles = 60;
    constexpr std::size_t judging_cycles = 450;
    constexpr std::size_t term_cycles = 60;
    constexpr std::size_t action_cycles = 700;
    std::size_t events = level.triggers.size() + level.subjects.size() + level.bodies.size() + 1;
    std::size_t conditions = 0;
    std::size_t busiest = 0;
    for (const pack::Rule& rule : level.trigger_rules) {
        std::size_t changes = 0;
        for (const pack::RuleAction& action : actions_of(level, rule)) {
            changes += 1 + action.subjects.count;
        }
        events += 2 * rule.action_count;
        conditions += rule.condition.exists() ? 1 : 0;
        busiest = std::max(busiest, changes);
    }
    std::size_t terms = 0;
    for (const pack::Instruction& instruction : level.code) {
        terms += 1 + instruction.count;
    }
    const std::size_t each_tick = turn_cycles + level.crossings.size() * crossing_cycles +
                                  level.gauges.size() * gauge_cycles + level[section::waits].size() * wait_cycles;
    const std::size_t at_worst = conditions * judging_cycles + terms * term_cycles + busiest * action_cycles;
    return {.events = level.triggers.empty() ? 1 : events,
            .scratch_words = 2 * level.triggers.size(),
            .makes_sparks = !level.trigger_rules.empty(),
            .cycles = {Cycles{{"rules", "use fewer conditions, or give fewer triggers a 'target' that crosses"},
                              at_worst,
                              level.trigger_rules.empty() ? 0 : each_tick}}};
}

} // namespace orrery::things::trigger
