#include "runtime/player/carry.h"
#include "runtime/things/trigger_machine.h"

namespace orrery::player {
namespace {

using sim::RuleFlag;

/// A variable whose first value has changed moves by as much.
void carry_variables(const sim::World& from, const sim::World& to, const Matches& matches) {
    const std::span<const pack::Variable> old_variables = from.level[pack::level_section::variables];
    const std::span<const pack::Variable> variables = to.level[pack::level_section::variables];
    for_each_match(matches.variables, [&](std::uint32_t was, std::uint32_t is) {
        to.variables[is] =
            saturate(std::int64_t{from.variables[was]} + variables[is].start - old_variables[was].start);
    });
}

/// The waits of a rule's actions, which come after any timer.
std::span<sim::WaitState> action_waits(const sim::World& world, const pack::Rule& rule) {
    return world.waits.subspan(rule.first_wait, rule.wait_count).subspan(rule.has(pack::Rule::timer_flag) ? 1 : 0);
}

void carry_rule(const sim::World& from, std::uint32_t old_index, const sim::World& to, std::uint32_t index) {
    const pack::Rule& was = from.level.trigger_rules[old_index];
    const pack::Rule& rule = to.level.trigger_rules[index];
    if (const bool is_stopped = from.has_flag(old_index, RuleFlag::Stopped);
        is_stopped != was.has(pack::Rule::inactive_flag)) {
        to.set_flag(index, RuleFlag::Stopped, is_stopped);
    }
    to.set_flag(index, RuleFlag::Held, from.has_flag(old_index, RuleFlag::Held));
    const std::span<const sim::WaitState> old_waits = action_waits(from, was);
    const std::span<sim::WaitState> waits = action_waits(to, rule);
    std::ranges::copy(old_waits.first(std::min(old_waits.size(), waits.size())), waits.begin());
}

/// A timer that was running rings when it would have, unless its new time is sooner. Any other starts now.
void wind_timers(const sim::World& from, sim::World& to, const Matches& matches) {
    for (std::uint32_t index = 0; index < to.level.trigger_rules.size(); ++index) {
        if (const pack::Rule& rule = to.level.trigger_rules[index]; rule.has(pack::Rule::timer_flag)) {
            to.waits[rule.first_wait] = {};
            if (!to.has_flag(index, RuleFlag::Stopped)) {
                things::trigger::wind_timer(to, index);
            }
        }
    }
    for_each_match(matches.triggers, [&](std::uint32_t was, std::uint32_t is) {
        const pack::Rule& old_rule = things::trigger::rule_of(from.level, was);
        const pack::Rule& rule = to.level.trigger_rules[is];
        if (old_rule.has(pack::Rule::timer_flag) && rule.has(pack::Rule::timer_flag) &&
            !from.has_flag(was, RuleFlag::Stopped)) {
            std::uint32_t& wake_tick = to.waits[rule.first_wait].wake_tick;
            wake_tick = std::min(wake_tick, from.waits[old_rule.first_wait].wake_tick);
        }
    });
}

} // namespace

void carry_rules(const sim::World& from, sim::World& to, const Matches& matches) {
    carry_variables(from, to, matches);
    carry_flags(from.fired_triggers, to.fired_triggers, matches.triggers);
    for (std::size_t index = 0; index < to.level.triggers.size(); ++index) {
        to.state->goal_locks -= to.level.triggers[index].opens_goal != 0 && to.fired_triggers[index] ? 1 : 0;
    }
    if (to.rule_machine == nullptr) {
        return;
    }
    if (from.rule_machine != nullptr) {
        for_each_match(matches.triggers,
                       [&](std::uint32_t was, std::uint32_t is) { carry_rule(from, was, to, is); });
        carry_flags(from.held_crossings, to.held_crossings, matches.crossings);
    }
    wind_timers(from, to, matches);
    // In the next tick, every rule is judged afresh and every wait is looked at.
    to.rule_machine->next_wake_tick = 0;
    for (std::uint32_t index = 0; index < to.level.triggers.size(); ++index) {
        things::trigger::stir(to, index);
    }
}

} // namespace orrery::player
