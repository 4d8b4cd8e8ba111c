#include "pipeline/playtest/plan/relevance.h"

#include "runtime/things/spawner.h"
#include "runtime/things/switch.h"
#include "runtime/things/things.h"
#include "runtime/things/trigger.h"
#include "runtime/things/zone.h"

namespace orrery::solve {
namespace {

using things::trigger::actions_of;
using things::trigger::rule_of;
using things::trigger::subjects_of;
using SubjectKind = pack::Subject::Kind;
using ActionVerb = pack::RuleAction::Verb;
using When = pack::Trigger::When;

/// The beacons, or the enemies that count towards the bonus.
std::vector<pack::Subject> every(const pack::LevelView& level, SubjectKind kind) {
    std::vector<pack::Subject> subjects;
    const bool is_beacon = kind == SubjectKind::Beacon;
    for (std::uint32_t index = 0; index < (is_beacon ? level.beacons.size() : level.enemies.size()); ++index) {
        if (is_beacon || level.enemies[index].is_counted()) {
            subjects.push_back({kind, index});
        }
    }
    return subjects;
}

} // namespace

bool is_forbidding_zone(const pack::LevelView& level, std::uint32_t body) {
    const std::span<const things::zone::Zone> zones = level[things::zone::zones];
    const std::size_t index = things::body::find_by_body(zones, body);
    const pack::Ship& ship = level.rules->ship;
    return index != pack::none && (zones[index].damage_per_tick * sim::ticks_per_second >= ship.shields / 2 ||
                                   (level.is_orbit() && !within(zones[index].force, ship.thrust)));
}

std::span<const pack::Instruction> instructions_of(const pack::LevelView& level, pack::Expression expression) {
    const std::span<const pack::Instruction> rest =
        level.code.subspan(expression.exists() ? expression.first : level.code.size());
    return {rest.begin(), std::ranges::find(rest, pack::Op::End, &pack::Instruction::op)};
}

std::vector<pack::Subject> targets_of(const pack::LevelView& level, std::uint32_t trigger) {
    const pack::Trigger& waiting = level.triggers[trigger];
    const std::span<const pack::Subject> named = subjects_of(level, rule_of(level, trigger).targets);
    if (!named.empty() || (waiting.when != When::Kill && waiting.when != When::Beacon)) {
        return {named.begin(), named.end()};
    }
    const SubjectKind kind = waiting.when == When::Kill ? SubjectKind::Enemy : SubjectKind::Beacon;
    return waiting.target != pack::none ? std::vector{pack::Subject{kind, waiting.target}} : every(level, kind);
}

Relevance::Relevance(const pack::LevelView& level, Route route) : level_(level) {
    add_scenery(route);
    for (std::size_t known = SIZE_MAX; known != triggers_.size() + variables_.size() + subjects_.size();) {
        known = triggers_.size() + variables_.size() + subjects_.size();
        for (std::uint32_t trigger = 0; trigger < level.triggers.size(); ++trigger) {
            if (matters(trigger)) {
                add_trigger(trigger);
            }
        }
    }
    using enum pack::Sensor;
    is_uncertain_ =
        is_uncertain_ || std::ranges::any_of(std::array{Fuel, Shields, X, Y, Altitude, Landed, Hits, Credits},
                                             [this](pack::Sensor sensor) { return reads(sensor); });
    find_clocks();
}

/// All that shapes the way to the goal, if a rule can change it.
void Relevance::add_scenery(Route route) {
    subjects_.insert({SubjectKind::Craft});
    std::vector<std::uint32_t> bodies(level_.gate_bodies.begin(), level_.gate_bodies.end());
    for (std::uint32_t body = 0; body < level_.bodies.size(); ++body) {
        if (level_.bodies[body].has(pack::Body::solid_flag)) {
            bodies.push_back(body);
        }
    }
    for (const std::uint32_t gate : level_.course) {
        add_awaited({SubjectKind::Body, level_.gate_bodies[gate]});
    }
    std::ranges::transform(level_.runways, std::back_inserter(bodies), &pack::Runway::body);
    std::ranges::transform(level_[things::zone::zones], std::back_inserter(bodies), &things::zone::Zone::body);
    for (const things::Thing* kind : things::all()) {
        for (std::size_t index = 0; const std::optional<things::Passage> passage = kind->passage(level_, index);
             ++index) {
            bodies.insert(bodies.end(), {passage->entrance, passage->exit});
        }
    }
    for (const std::uint32_t body : bodies) {
        if (body != pack::none && level_.bodies[body].has(pack::Body::ruled_flag)) {
            subjects_.insert({SubjectKind::Body, body});
            is_uncertain_ = is_uncertain_ || is_forbidding_zone(level_, body); // A fast ship may get through.
        }
    }
    if (route == Route::Thorough) {
        add_all(SubjectKind::Beacon);
        add_all(SubjectKind::Enemy);
    }
}

void Relevance::add_all(SubjectKind kind) {
    std::ranges::for_each(every(level_, kind), [this](pack::Subject subject) { add_awaited(subject); });
}

bool Relevance::matters(const pack::RuleAction& action) const {
    if (action.verb == ActionVerb::Set || action.verb == ActionVerb::Add) {
        return variables_.contains(action.operand);
    }
    return action.verb == ActionVerb::Win || action.verb == ActionVerb::Lose ||
           std::ranges::any_of(subjects_of(level_, action.subjects),
                               [this](pack::Subject subject) { return subjects_.contains(subject); });
}

bool Relevance::matters(std::uint32_t trigger) const {
    const pack::Trigger& judged = level_.triggers[trigger];
    const auto is_wanted = [this](std::uint32_t enemy) { return subjects_.contains({SubjectKind::Enemy, enemy}); };
    return judged.opens_goal != 0 ||
           std::ranges::any_of(level_.releases.subspan(judged.first_release, judged.release_count), is_wanted) ||
           std::ranges::any_of(actions_of(level_, rule_of(level_, trigger)),
                               [this](const pack::RuleAction& action) { return matters(action); });
}

void Relevance::add_trigger(std::uint32_t trigger) {
    const pack::Rule& rule = rule_of(level_, trigger);
    for (const pack::RuleAction& action : actions_of(level_, rule)) {
        if (matters(action)) {
            add_inputs(action.formula);
        }
    }
    if (!triggers_.insert(trigger).second) {
        return;
    }
    subjects_.insert({{SubjectKind::Trigger, trigger}, rule.owner});
    add_inputs(rule.condition);
    const bool has_area = level_.triggers[trigger].has_area();
    for (const pack::Subject target : targets_of(level_, trigger)) {
        if (!has_area || target.kind == SubjectKind::Cargo) {
            add_awaited(target);
        } else {
            subjects_.insert(target);
            has_clockwork_ = true;
            is_uncertain_ = is_uncertain_ || target.kind != SubjectKind::Body;
        }
    }
    has_clockwork_ = has_clockwork_ || level_.triggers[trigger].when == When::Time || rule.wait_count > 0;
}

void Relevance::add_inputs(pack::Expression expression) {
    for (const pack::Instruction& instruction : instructions_of(level_, expression)) {
        const auto operand = static_cast<std::uint32_t>(instruction.operand);
        if (instruction.op == pack::Op::Number) {
            largest_number_ = std::max(largest_number_, std::abs(std::int64_t{instruction.operand}));
        } else if (instruction.op == pack::Op::Variable) {
            variables_.insert(operand);
        } else if (instruction.op == pack::Op::Sensor &&
                   sensors_.insert(static_cast<pack::Sensor>(operand)).second) {
            const auto sensor = static_cast<pack::Sensor>(operand);
            has_clockwork_ = has_clockwork_ || sensor == pack::Sensor::Time;
            if (sensor == pack::Sensor::Kills || sensor == pack::Sensor::Beacons) {
                add_all(sensor == pack::Sensor::Kills ? SubjectKind::Enemy : SubjectKind::Beacon);
            }
            for (std::uint32_t cargo = 0;
                 sensor == pack::Sensor::Towing && cargo < level_[pack::level_section::cargoes].size(); ++cargo) {
                add_awaited({SubjectKind::Cargo, cargo});
            }
        } else if (instruction.op == pack::Op::Count || instruction.op == pack::Op::On) {
            std::ranges::for_each(level_.subjects.subspan(operand, instruction.count),
                                  [this](pack::Subject subject) { add_awaited(subject); });
        }
    }
}

void Relevance::add_awaited(pack::Subject subject) {
    subjects_.insert(subject);
    if (!awaited_.insert(subject).second) {
        return;
    }
    for (const things::spawner::Spawner& spawner : level_[things::spawner::spawners]) {
        if (subject.kind == (spawner.makes_cargo != 0 ? SubjectKind::Cargo : SubjectKind::Enemy) &&
            subject.index - spawner.first < spawner.count) {
            subjects_.insert({SubjectKind::Body, spawner.body});
            has_clockwork_ = true;
        }
    }
}

void Relevance::find_clocks() {
    for (const std::uint32_t trigger : triggers_) {
        const pack::Rule& rule = rule_of(level_, trigger);
        for (const pack::RuleAction& action : actions_of(level_, rule)) {
            const bool ticks = level_.triggers[trigger].when == When::Time && rule.has(pack::Rule::repeat_flag);
            if ((action.verb == ActionVerb::Add && ticks) ||
                (action.verb <= ActionVerb::Add && reads_a_clock(action.formula))) {
                clocks_.insert(action.operand);
            }
        }
    }
    for (const std::uint32_t trigger : triggers_) {
        if (const pack::Expression condition = rule_of(level_, trigger).condition; reads_a_clock(condition)) {
            timed_conditions_.push_back(condition);
        }
    }
}

bool Relevance::reads_a_clock(pack::Expression expression) const {
    return std::ranges::any_of(instructions_of(level_, expression), [this](const pack::Instruction& instruction) {
        const auto operand = static_cast<std::uint32_t>(instruction.operand);
        return (instruction.op == pack::Op::Variable && clocks_.contains(operand)) ||
               (instruction.op == pack::Op::Sensor && static_cast<pack::Sensor>(operand) == pack::Sensor::Time);
    });
}

/// 0 at the start for nearly every object.
std::int32_t Relevance::state_of(const sim::World& world, pack::Subject subject) const {
    const std::int32_t absence = sim::is_in_play(world, subject) ? 0 : 1;
    switch (subject.kind) {
    case SubjectKind::Enemy:
        return world.enemies[subject.index].is_destroyed() ? 2 : absence;
    case SubjectKind::Beacon:
        return world.is_lit(subject.index) ? 2 : absence;
    case SubjectKind::Trigger: {
        const bool is_once = !rule_of(level_, subject.index).has(pack::Rule::repeat_flag);
        const When when = level_.triggers[subject.index].when;
        const bool is_held =
            (when == When::Time || when == When::Condition) && world.has_flag(subject.index, sim::RuleFlag::Held);
        return is_once && world.fired_triggers[subject.index] ? 2 : absence + (is_held ? 4 : 0);
    }
    case SubjectKind::Body: {
        const std::size_t lever = things::body::find_by_body(level_[things::switches::switches], subject.index);
        return absence + (lever != pack::none && world.state_of(things::switches::switches)[lever].is_on() ? 2 : 0);
    }
    default:
        return absence;
    }
}

RuleKey Relevance::key_of(const sim::World& world) const {
    constexpr std::int64_t margin = 8; // A counter that passes every number in the rules by this has nothing new.
    const std::int32_t most = saturate(largest_number_ + margin);
    RuleKey key{static_cast<std::int32_t>(sim::towed_cargo(world))};
    for (const std::uint32_t variable : variables_) {
        const std::int32_t start = level_[pack::level_section::variables][variable].start;
        key.push_back(clocks_.contains(variable)
                          ? 0
                          : std::clamp(world.variables[variable], std::min(start, -most), std::max(start, most)));
    }
    for (const pack::Expression condition : timed_conditions_) {
        key.push_back(sim::holds(world, condition) ? 1 : 0);
    }
    for (const pack::Subject subject : subjects_) {
        key.push_back(state_of(world, subject));
        if (subject.kind == SubjectKind::Body && level_.bodies[subject.index].motion != pack::none) {
            const Point shift = world.motions[level_.bodies[subject.index].motion].wanted_shift;
            key.insert(key.end(), {shift.x.raw, shift.y.raw});
        }
    }
    const std::span<const std::uint32_t> waiting = level_[pack::level_section::waits];
    for (std::size_t index = 0; index < waiting.size(); ++index) {
        if (world.waits[index].wake_tick != 0 && triggers_.contains(waiting[index])) {
            key.insert(key.end(), {static_cast<std::int32_t>(waiting[index]),
                                   static_cast<std::int32_t>(world.waits[index].action)});
        }
    }
    return key;
}

int Relevance::progress_of(const sim::World& world) const {
    constexpr std::int64_t most_for_a_variable = 64;
    int progress = sim::towed_cargo(world) != pack::none ? 1 : 0;
    for (const std::uint32_t trigger : triggers_) {
        progress += world.fired_triggers[trigger] ? 2 : 0;
    }
    for (const pack::Subject subject : awaited_) {
        const bool is_taken = subject.kind != SubjectKind::Enemy && subject.kind != SubjectKind::Beacon;
        progress += state_of(world, subject) == (is_taken ? 1 : 2) ? 2 : 0;
    }
    for (const std::uint32_t variable : variables_) {
        const std::int64_t change =
            std::int64_t{world.variables[variable]} - level_[pack::level_section::variables][variable].start;
        progress +=
            clocks_.contains(variable) ? 0 : static_cast<int>(std::min(std::abs(change), most_for_a_variable));
    }
    return progress;
}

} // namespace orrery::solve
