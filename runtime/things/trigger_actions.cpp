#include "runtime/sim/obstacles.h"
#include "runtime/things/body.h"
#include "runtime/things/cargo_data.h"
#include "runtime/things/enemy.h"
#include "runtime/things/power_up.h"
#include "runtime/things/trigger_machine.h"

namespace orrery::things::trigger {
namespace {

using Verb = pack::RuleAction::Verb;

/// A step is an action, an object that it changes, or a term of its formula.
constexpr std::size_t most_steps_before_repeats_stop = 100'000;

std::span<sim::WaitState> waits_of(const World& world, const pack::Rule& rule) {
    return world.waits.subspan(rule.first_wait, rule.wait_count);
}

std::size_t steps_of(const LevelView& level, pack::Expression formula) {
    std::size_t steps = 0;
    for (std::size_t index = formula.first; formula.exists() && level.code[index].op != pack::Op::End; ++index) {
        steps += 1 + level.code[index].count;
    }
    return steps;
}

/// Stopping a trigger also drops its timer, and the actions that it was waiting to do.
void set_running(World& world, std::uint32_t trigger, bool runs) {
    const pack::Rule& rule = rule_of(world.level, trigger);
    world.set_flag(trigger, sim::RuleFlag::Stopped, !runs);
    world.set_flag(trigger, sim::RuleFlag::Held, false);
    std::ranges::fill(waits_of(world, rule), sim::WaitState{});
    if (runs && rule.has(pack::Rule::timer_flag)) {
        wind_timer(world, trigger);
    }
    stir(world, trigger);
}

/// Adds to a tank or the shields, which are counted in `unit`s.
void top_up(Scalar& amount, std::int32_t added, std::int32_t unit, Scalar full) {
    amount = std::clamp(amount + Scalar::ratio(added, unit), Scalar{}, full);
}

} // namespace

void Performer::resume_waits() {
    const std::span<const std::uint32_t> triggers = world_.level[pack::level_section::waits];
    for (std::size_t index = 0; index < triggers.size(); ++index) {
        if (const sim::WaitState wait = world_.waits[index]; wait.wake_tick == world_.state->tick) {
            world_.waits[index] = {};
            perform_from(triggers[index], wait.action);
        }
    }
    std::uint32_t& next_wake_tick = world_.rule_machine->next_wake_tick = UINT32_MAX;
    for (const sim::WaitState& wait : world_.waits) {
        next_wake_tick = wait.wake_tick != 0 ? std::min(next_wake_tick, wait.wake_tick) : next_wake_tick;
    }
}

void Performer::fire(std::uint32_t trigger, std::uint32_t times) {
    const pack::Trigger& fired = world_.level.triggers[trigger];
    for (std::uint32_t time = 0; time < times && (time == 0 || steps_ < most_steps_before_repeats_stop); ++time) {
        world_.announce(Event::Kind::Cue, world_.craft().at, trigger);
        if (!world_.fired_triggers[trigger] && fired.opens_goal != 0 && --world_.state->goal_locks == 0 &&
            world_.is_goal_open()) {
            world_.announce(Event::Kind::GoalOpened, world_.craft().at);
        }
        world_.fired_triggers.set(trigger);
        for (const std::uint32_t held : world_.level.releases.subspan(fired.first_release, fired.release_count)) {
            set_active({pack::Subject::Kind::Enemy, held}, true);
        }
        steps_ += 1 + fired.release_count + rule_of(world_.level, trigger).wait_count;
        perform_from(trigger, 0);
    }
}

void Performer::finish() {
    if (has_changed_census_ && world_.rule_machine != nullptr) {
        stir(world_, pack::Signal::of(pack::Signal::Kind::Census));
    }
    if (ending_ != nullptr) {
        const sim::Outcome outcome = ending_->verb == Verb::Win ? sim::Outcome::Won : sim::Outcome::Lost;
        if (outcome == sim::Outcome::Lost && world_.state->outcome != sim::Outcome::Won) {
            world_.state->outcome = outcome; // Not even a checkpoint brings a wreck back from this.
        }
        world_.finish(outcome);
        world_.rule_machine->ending_cue = world_.state->outcome == outcome ? ending_->operand : pack::none;
    }
    sim::Craft& craft = world_.state->craft;
    if (may_have_buried_craft_ && world_.level.is_orbit() &&
        !sim::squeeze_out(world_, world_.rules().ship.radius, craft.at, craft.velocity)) {
        world_.finish(sim::Outcome::Crashed);
    }
}

/// `first_action` counts from the trigger's first.
void Performer::perform_from(std::uint32_t trigger, std::uint32_t first_action) {
    const std::span<const pack::RuleAction> actions = actions_of(world_.level, rule_of(world_.level, trigger));
    for (std::uint32_t index = first_action; index < actions.size(); ++index) {
        const pack::RuleAction& action = actions[index];
        steps_ += 1 + action.subjects.count + steps_of(world_.level, action.formula);
        if (action.verb != Verb::Wait) {
            perform(action);
        } else if (action.operand > 0) {
            begin_wait(trigger, index + 1, action.operand);
            return;
        }
    }
}

/// With no wait free, the rest of the actions are dropped. The bake gives a trigger as many as it is likely to use.
void Performer::begin_wait(std::uint32_t trigger, std::uint32_t next_action, std::uint32_t ticks) {
    const pack::Rule& rule = rule_of(world_.level, trigger);
    const std::span<sim::WaitState> waits =
        waits_of(world_, rule).subspan(rule.has(pack::Rule::timer_flag) ? 1 : 0);
    if (const auto free = std::ranges::find(waits, 0U, &sim::WaitState::wake_tick); free != waits.end()) {
        *free = {world_.state->tick + ticks, next_action};
        world_.rule_machine->next_wake_tick = std::min(world_.rule_machine->next_wake_tick, free->wake_tick);
    }
}

void Performer::perform(const pack::RuleAction& action) {
    switch (action.verb) {
    case Verb::Set:
        set_variable(action.operand, sim::evaluate(world_, action.formula));
        break;
    case Verb::Add:
        set_variable(action.operand,
                     saturated_sum(world_.variables[action.operand], sim::evaluate(world_, action.formula)));
        break;
    case Verb::Activate:
    case Verb::Deactivate:
        for (const pack::Subject subject : subjects_of(world_.level, action.subjects)) {
            set_active(subject, action.verb == Verb::Activate);
        }
        break;
    case Verb::Move:
        for (const pack::Subject subject : subjects_of(world_.level, action.subjects)) {
            move(subject, action);
        }
        break;
    case Verb::Give:
        give(action);
        break;
    case Verb::Cue:
        world_.announce(Event::Kind::Cue, world_.craft().at, action.operand);
        break;
    case Verb::Win:
    case Verb::Lose:
        ending_ = ending_ == nullptr || action.verb > ending_->verb ? &action : ending_;
        break;
    case Verb::Wait:
        break;
    }
}

void Performer::set_variable(std::uint32_t variable, std::int32_t value) {
    if (std::exchange(world_.variables[variable], value) != value) {
        stir(world_, pack::Signal::of(pack::Signal::Kind::Variable, variable));
    }
}

void Performer::set_active(pack::Subject subject, bool is_active) {
    if (sim::is_in_play(world_, subject) == is_active) {
        return;
    }
    has_changed_census_ = true;
    const std::uint32_t body = sim::body_of(world_.level, subject);
    if (subject.kind == pack::Subject::Kind::Enemy) {
        (is_active ? enemy::release : enemy::withdraw)(world_, subject.index);
    } else if (subject.kind == pack::Subject::Kind::Trigger) {
        set_running(world_, subject.index, is_active);
    } else if (body != pack::none && is_active) {
        body::restore(world_, body);
        may_have_buried_craft_ = may_have_buried_craft_ || world_.level.bodies[body].has(pack::Body::solid_flag);
    } else if (body != pack::none) {
        world_.inactive_bodies.set(body);
    }
}

void Performer::move(pack::Subject subject, const pack::RuleAction& action) {
    using Kind = pack::Subject::Kind;
    const Point to{action.x, action.y, sim::centre_of(world_, subject).z};
    const std::uint32_t body = sim::body_of(world_.level, subject);
    may_have_buried_craft_ = true;
    if (subject.kind == Kind::Craft) {
        sim::Craft& craft = world_.state->craft;
        craft.at = to;
        craft.velocity = world_.level.is_orbit() ? Velocity{} : craft.velocity;
        craft.landed_on = sim::in_flight;
    } else if (subject.kind == Kind::Enemy) {
        world_.enemies[subject.index].at = to;
    } else if (subject.kind == Kind::Cargo) {
        world_.state_of(pack::level_section::cargoes)[subject.index] = {.at = to, .is_loose = 1};
    } else if (body != pack::none) {
        body::send(world_, body, to, action.step);
    }
}

void Performer::give(const pack::RuleAction& action) {
    using Grant = pack::RuleAction::Grant;
    constexpr std::int32_t usual_credits = 100;
    sim::State& state = *world_.state;
    const auto grant = static_cast<Grant>(action.operand);
    const std::int32_t usual = grant == Grant::Fuel || grant == Grant::Repair ? INT32_MAX : usual_credits;
    const std::int32_t amount = action.formula.exists() ? sim::evaluate(world_, action.formula) : usual;
    if (grant == Grant::Fuel) {
        top_up(state.craft.fuel_s, amount, world_.fuel_unit_s(), world_.full_tank_s());
    } else if (grant == Grant::Repair && amount < 0) {
        world_.damage_craft(-Scalar::whole(amount));
    } else if (grant == Grant::Repair) {
        top_up(state.craft.shields, amount, world_.shield_unit(), world_.full_shields());
    } else if (grant == Grant::Credits && amount <= 0) {
        state.credits = std::max(0, saturated_sum(state.credits, amount));
    } else {
        const std::uint32_t system =
            grant == Grant::Credits ? pack::none : action.operand - static_cast<std::uint32_t>(Grant::FirstSystem);
        things::give(world_, {system, std::max(amount, 0)}, state.craft.at);
    }
}

} // namespace orrery::things::trigger
