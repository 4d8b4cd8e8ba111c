#include "pipeline/playtest/runs/silent_rules.h"

#include "formats/source/rule_names.h"
#include "pipeline/playtest/runs/jumps.h"
#include "pipeline/playtest/runs/live_run.h"
#include "pipeline/playtest/runs/trace.h"
#include "runtime/sim/bodies.h"
#include "runtime/sim/landing.h"
#include "runtime/things/trigger.h"

namespace orrery {
namespace {

std::string moment_of(std::uint32_t tick) {
    return fmt::format("{:.1f} s", seconds_of(tick));
}

/// Such as "keys = 2, count(guards) = 1". The text's names and the code's reads come in the same order.
std::string values_in(sim::World world, pack::Expression condition, const Terms& terms) {
    const std::span<const pack::Instruction> code = world.level.code.subspan(condition.first);
    const auto is_read = [](const pack::Instruction& step) {
        return step.op == pack::Op::End || (step.op >= pack::Op::Variable && step.op <= pack::Op::On);
    };
    std::vector<std::string> values;
    auto read = code.begin();
    for (const Term& term : terms) {
        if (term.name.empty() || (term.op == pack::Op::Variable && (term.name == "true" || term.name == "false"))) {
            continue;
        }
        read = std::find_if(read, code.end(), is_read);
        if (read->op == pack::Op::End) {
            break;
        }
        const std::array alone{*read++, pack::Instruction{}};
        world.level.code = alone;
        const std::string name = term.op == pack::Op::Variable
                                     ? term.name
                                     : fmt::format("{}({})", term.op == pack::Op::On ? "on" : "count", term.name);
        if (std::string value = fmt::format("{} = {}", name, sim::evaluate(world, {0}));
            std::ranges::count(values, value) == 0) {
            values.push_back(std::move(value));
        }
    }
    return fmt::format("{}", fmt::join(values, ", "));
}

/// Follows one trigger through a run. A trigger is judged before its tick's actions, so this goes by the variables
/// and the activity that the tick before has left.
class TriggerWitness {
public:
    TriggerWitness(const sim::World& start, std::uint32_t index)
        : level_(start.level),
          index_(index),
          trigger_(level_.triggers[index]),
          rule_(things::trigger::rule_of(level_, index)),
          condition_(level_.text_of(level_[pack::level_section::trigger_names][index].condition)),
          terms_(terms_of(condition_)) {
        const std::span<const pack::Subject> targets = things::trigger::subjects_of(level_, rule_.targets);
        subjects_.assign(targets.begin(), targets.end());
        if (subjects_.empty() && trigger_.has_area()) {
            subjects_.push_back({Kind::Craft});
        } else if (subjects_.empty() && trigger_.target != pack::none) {
            subjects_.push_back({trigger_.when == When::Beacon ? Kind::Beacon : Kind::Enemy, trigger_.target});
        }
        places_.resize(subjects_.size());
        are_inside_.resize(subjects_.size());
        remember(start);
    }

    void watch(const sim::World& world) {
        tick_ = world.state->tick;
        has_fired_ = has_fired_ || world.fired_triggers[index_];
        if (has_fired_) {
            return;
        }
        active_ticks_ = is_active_ ? active_ticks_ + 1 : 0;
        was_ever_active_ = was_ever_active_ || is_active_;
        const bool happens = has_event(world);
        if (happens && !is_active_) {
            missed_tick_ = missed_tick_.value_or(tick_);
        } else if (happens) {
            note_refusal(world);
        }
        was_refused_ = happens && is_active_;
        remember(world);
    }

    std::optional<Silence> verdict() const {
        if (has_fired_) {
            return std::nullopt;
        }
        if (!was_ever_active_) {
            return Silence{"it was inactive for the whole run"};
        }
        if (refusal_) {
            return refusal_;
        }
        if (missed_tick_) {
            return Silence{
                fmt::format("{} at {}, but it was inactive then", event_phrase(), moment_of(*missed_tick_)),
                missed_tick_};
        }
        return trigger_.has_area() ? area_verdict() : Silence{absence_phrase()};
    }

private:
    using Kind = pack::Subject::Kind;
    using When = pack::Trigger::When;

    void remember(const sim::World& world) {
        is_active_ = !world.has_flag(index_, sim::RuleFlag::Stopped) &&
                     (!trigger_.needs_owner() || sim::is_in_play(world, rule_.owner));
        variables_.assign(world.variables.begin(), world.variables.end());
        for (std::size_t each = 0; trigger_.has_area() && each < subjects_.size(); ++each) {
            places_[each] = sim::centre_of(world, subjects_[each]);
        }
    }

    /// Keeps the start of the latest stay. A condition or a time that waits is told as the run ends.
    void note_refusal(sim::World world) {
        const bool waits = trigger_.when == When::Condition ||
                           (trigger_.when == When::Time && !rule_.has(pack::Rule::repeat_flag));
        if (!rule_.condition.exists() || (was_refused_ && !waits)) {
            return;
        }
        world.variables = variables_;
        std::string values = values_in(world, rule_.condition, terms_);
        if (!values.empty()) {
            values.insert(0, waits ? fmt::format("; at {}, ", moment_of(tick_)) : ", with ");
        }
        if (trigger_.when == When::Condition) {
            refusal_ = {fmt::format("'{}' was never true{}", condition_, values), tick_};
        } else if (waits) {
            refusal_ = {fmt::format("its time came, but '{}' was false from then on{}", condition_, values), tick_};
        } else {
            refusal_ = {
                fmt::format("{} at {}, but '{}' was false{}", event_phrase(), moment_of(tick_), condition_, values),
                tick_};
        }
    }

    bool has_event(const sim::World& world) {
        if (trigger_.has_area()) {
            return has_crossing(world);
        }
        if (trigger_.when == When::Time) {
            const std::uint32_t due = std::max(trigger_.tick, 1U);
            const std::uint32_t age = rule_.has(pack::Rule::timer_flag) ? active_ticks_ : tick_;
            return age >= due && (!rule_.has(pack::Rule::repeat_flag) || age % due == 0);
        }
        if (trigger_.when == When::Land) {
            return (level_.runways.empty() || sim::has_arrived(world)) &&
                   std::ranges::any_of(subjects_, [&](pack::Subject pad) {
                       return sim::body_of(level_, pad) == world.craft().body_under();
                   });
        }
        return trigger_.when == When::Condition ||
               std::ranges::any_of(world.events(),
                                   [&](const sim::Event& event) { return is_awaited(world, event); });
    }

    bool is_awaited(const sim::World& world, const sim::Event& event) const {
        using enum sim::Event::Kind;
        const auto is_among = [&](Kind kind) {
            return std::ranges::count(subjects_, pack::Subject{kind, event.value}) > 0;
        };
        const auto is_its_body = [&](pack::Subject subject) {
            return sim::body_of(level_, subject) == event.value;
        };
        if (trigger_.when == When::Beacon) {
            return event.kind == BeaconLit &&
                   (subjects_.empty() ? world.state->beacons_lit == level_.beacons.size() : is_among(Kind::Beacon));
        }
        if (trigger_.when == When::Kill && event.kind == EnemyDestroyed) {
            return subjects_.empty() ? world.state->enemies_in_play == 0 : is_among(Kind::Enemy);
        }
        return event.kind == (trigger_.when == When::Kill ? BodyDestroyed : BodyUsed) &&
               std::ranges::any_of(subjects_, is_its_body);
    }

    bool has_crossing(const sim::World& world) {
        bool crosses = false;
        for (std::size_t each = 0; each < subjects_.size(); ++each) {
            if (!sim::is_in_play(world, subjects_[each])) {
                are_inside_[each] = false;
                continue;
            }
            const Point at = sim::centre_of(world, subjects_[each]);
            const bool is_craft = subjects_[each].kind == Kind::Craft;
            const bool is_flown = is_craft && !is_jump(glm::distance(to_dvec3(at), to_dvec3(places_[each])),
                                                       glm::length(to_dvec3(world.craft().velocity)));
            const sim::Sweep move = is_flown ? sim::Sweep(places_[each], at - places_[each]) : sim::Sweep(at, {});
            const bool is_inside =
                things::trigger::touches_area(world, index_, move, is_craft ? world.rules().ship.radius : Length{});
            crosses = crosses || (trigger_.when == When::Enter ? is_inside : are_inside_[each] && !is_inside);
            are_inside_[each] = is_inside;
            was_ever_inside_ = was_ever_inside_ || is_inside;
            note_nearness(world, at);
        }
        return crosses;
    }

    bool is_within(const sim::World& world, Point at, std::int32_t distance) const {
        if (trigger_.target != pack::none) {
            return sim::passes_through(world, level_.bodies[trigger_.target], {at, {}}, Length::whole(distance));
        }
        const Point centre =
            rule_.has(pack::Rule::follow_flag) ? sim::centre_of(world, rule_.owner) : trigger_.area.centre;
        return glm::distance(to_dvec3(at), to_dvec3(centre)) <= to_double(trigger_.area.radius) + distance;
    }

    /// Bisects, as an area of any shape can say whether it is within a distance.
    void note_nearness(const sim::World& world, Point at) {
        if (was_ever_inside_ || !is_within(world, at, nearest_ - 1)) {
            return;
        }
        nearest_tick_ = tick_;
        for (std::int32_t too_short = 0; nearest_ - too_short > 1;) {
            const std::int32_t middle = (too_short + nearest_) / 2;
            (is_within(world, at, middle) ? nearest_ : too_short) = middle;
        }
    }

    std::string_view crosser() const { return rule_.targets.count > 0 ? "its target" : "the player"; }

    Silence area_verdict() const {
        if (was_ever_inside_) {
            return {fmt::format("{} never left its area", crosser())};
        }
        const std::string never = fmt::format("{} never entered its area", crosser());
        return nearest_tick_ ? Silence{fmt::format("{}, and came within {} {} of it at {}", never, nearest_,
                                                   info_of(level_.rules->kind).unit, moment_of(*nearest_tick_)),
                                       nearest_tick_}
                             : Silence{never};
    }

    std::string event_phrase() const {
        switch (trigger_.when) {
        case When::Enter:
            return fmt::format("{} entered its area", crosser());
        case When::Leave:
            return fmt::format("{} left its area", crosser());
        case When::Time:
            return "its time came";
        case When::Beacon:
            return "the beacon was lit";
        case When::Kill:
            return subjects_.empty() ? "the last enemy was destroyed" : "its target was destroyed";
        case When::Land:
            return "the ship landed";
        case When::Collect:
            return "the pickup was taken";
        case When::Switch:
            return "the switch was thrown";
        case When::Gate:
            return "the gate was flown";
        default:
            return "it was judged";
        }
    }

    std::string absence_phrase() const {
        switch (trigger_.when) {
        case When::Time:
            return fmt::format("it waits for {}, and {}", moment_of(trigger_.tick),
                               tick_ < trigger_.tick ? "the run ended at " + moment_of(tick_)
                                                     : "was never active for that long");
        case When::Beacon:
            return subjects_.empty() ? "the last beacon was never lit" : "its beacon was never lit";
        case When::Kill:
            return subjects_.empty() ? "the last enemy was never destroyed" : "its target was never destroyed";
        case When::Land:
            return level_.is_orbit() ? "the ship never landed on its pad"
                                     : "the aircraft never landed and stopped on its runway";
        case When::Gate:
            return "its gate was never flown";
        case When::Collect:
            return "its pickup was never taken";
        default:
            return "its switch was never thrown";
        }
    }

    const pack::LevelView& level_;
    std::uint32_t index_;
    const pack::Trigger& trigger_;
    const pack::Rule& rule_;
    std::string_view condition_;
    Terms terms_;
    std::vector<pack::Subject> subjects_; ///< What must cross, or what it waits for. Empty for all.

    // As the last tick left them.
    std::vector<Point> places_;
    std::vector<bool> are_inside_;
    std::vector<std::int32_t> variables_;
    bool is_active_ = true;
    bool was_refused_ = false;

    std::uint32_t tick_ = 0;
    std::uint32_t active_ticks_ = 0;
    bool has_fired_ = false;
    bool was_ever_active_ = false;
    bool was_ever_inside_ = false;
    std::int32_t nearest_ = 16'384; ///< In the level's units. Anything further is not measured.
    std::optional<std::uint32_t> nearest_tick_;
    std::optional<std::uint32_t> missed_tick_;
    std::optional<Silence> refusal_;
};

} // namespace

std::optional<Silence> explain_silence(const pack::LevelView& level, const pack::Recording& recording,
                                       std::uint32_t trigger) {
    const LiveRun start(level, recording.header.start);
    TriggerWitness witness(start.world(), trigger);
    trace_run(level, recording, [&witness](const sim::World& world) { witness.watch(world); });
    return witness.verdict();
}

} // namespace orrery
