#include "pipeline/playtest/solve/planned_course.h"

#include "pipeline/playtest/solve/controller.h"
#include "pipeline/playtest/solve/fights.h"
#include "runtime/sim/obstacles.h"
#include "runtime/things/trigger.h"

namespace orrery::solve {
namespace {

bool has_event(const sim::World& world, sim::Event::Kind kind, std::uint32_t value) {
    return std::ranges::any_of(world.events(),
                               [&](const sim::Event& event) { return event.kind == kind && event.value == value; });
}

/// Once the ship is near, it flies past an area by as much as its load trails.
Aim aim_for_load(const sim::World& world, Aim aim) {
    const std::uint32_t towed = sim::towed_cargo(world);
    const Point ship = world.craft().at;
    const Point trail = ship - world.state_of(pack::level_section::cargoes)[towed].at;
    const double tether = to_double(world.level[pack::level_section::cargoes][towed].tether);
    const Point past = to_point(aim.at) + trail;
    if (glm::distance(aim.at, to_dvec3(ship)) < 1.3 * tether &&
        !sim::first_scenery(world, {ship, past - ship}, world.rules().ship.radius * 2)) {
        aim.at = to_dvec3(past);
    }
    aim.kind = Aim::Kind::Hover;
    return aim;
}

} // namespace

PlannedCourse::PlannedCourse(const sim::World& start, Planner& planner, bool refuels)
    : planner_(planner),
      relevance_(planner.explorer().relevance()),
      refuels_(refuels),
      speed_(tactics_for(start.level).usual_speed(start)),
      plan_(planner.plan_from(start, false)),
      planned_key_(relevance_.key_of(start)),
      plans_left_(40 + 4 * plan_.size()) {}

Aim PlannedCourse::next_aim(const sim::World& world, const Cursor& cursor) const {
    const PlannedStep& step = step_at(cursor);
    const Errand& errand = step.errand;
    const bool is_on_the_move =
        errand.subject.kind == pack::Subject::Kind::Enemy || errand.subject.kind == pack::Subject::Kind::Cargo ||
        (errand.kind == Errand::Kind::Meet && errand.subject.kind == pack::Subject::Kind::Planet);
    if (step.aim.kind == Aim::Kind::Enemy) {
        return aim_at_weak_point(world, errand.subject.index);
    }
    Aim aim = is_on_the_move ? aim_for(world, errand) : step.aim;
    aim.follow(world);
    if (cursor.step >= plan_.size() && aim.kind == Aim::Kind::Place) {
        aim.kind = Aim::Kind::Hover;
    }
    const bool is_for_load = errand.kind == Errand::Kind::Cross && sim::towed_cargo(world) != pack::none &&
                             things::trigger::rule_of(world.level, errand.trigger).targets.count > 0;
    return is_for_load ? aim_for_load(world, aim) : aim;
}

double PlannedCourse::seconds_left(const sim::World& world, const Cursor& cursor, double first_leg,
                                   double /*speed*/) const {
    if (cursor.step >= plan_.size()) {
        return cursor.penalty_s;
    }
    double seconds = cursor.penalty_s + (first_leg + plan_[cursor.step].later_length) / speed_;
    for (const PlannedStep& step : std::span(plan_).subspan(cursor.step)) {
        seconds += tactics_for(world.level).objective_s;
        seconds += step.errand.kind == Errand::Kind::Destroy ? fight_seconds(world, step.errand.subject) : 0;
    }
    return seconds;
}

bool PlannedCourse::is_done(const sim::World& world, const PlannedStep& step) const {
    using enum Errand::Kind;
    const Errand& errand = step.errand;
    const std::uint32_t body = sim::body_of(world.level, errand.subject);
    switch (errand.kind) {
    case Go: // With a trigger, the craft only has to get to the other side of its rim.
        if (errand.trigger != pack::none) {
            return things::trigger::touches_area(world, errand.trigger, {world.craft().at, {}},
                                                 world.rules().ship.radius) ==
                   (world.level.triggers[errand.trigger].when == pack::Trigger::When::Leave);
        }
        return glm::distance(step.aim.at, to_dvec3(world.craft().at)) < step.aim.radius;
    case Cross:
    case Meet:
        return has_event(world, sim::Event::Kind::Cue, errand.trigger);
    case Light:
        return world.is_lit(errand.subject.index);
    case Throw:
        return has_event(world, sim::Event::Kind::BodyUsed, body);
    case Land:
        if (!world.level.is_orbit()) {
            return world.craft().body_under() == body &&
                   world.state_of(pack::level_section::touchdown).ticks_parked == 1;
        }
        return body != pack::none && world.craft().body_under() == body &&
               (!errand.is_for_fuel || world.craft().fuel_s >= world.full_tank_s());
    case Exit:
        return !world.level.course.empty() &&
               has_event(world, sim::Event::Kind::BodyUsed, world.level.gate_bodies[errand.subject.index]);
    case Take:
        return !world.is_active(body);
    case Destroy:
        return errand.subject.kind == pack::Subject::Kind::Enemy
                   ? world.enemies[errand.subject.index].is_destroyed()
                   : !world.is_active(body);
    case Hitch:
    case Drop:
        return sim::towed_cargo(world) == (errand.kind == Hitch ? errand.subject.index : pack::none);
    case Wait:
        break;
    }
    return world.state->tick % 10 == 0 && relevance_.key_of(world) != step.key;
}

void PlannedCourse::advance(const sim::World& world, Cursor& cursor) const {
    constexpr double detour_penalty_s = 15;
    if (cursor.step >= plan_.size()) {
        return;
    }
    const PlannedStep& step = plan_[cursor.step];
    for (const sim::Event& event : world.events()) {
        if (std::ranges::binary_search(step.avoided, things::trigger::fired_by(world.level, event))) {
            cursor.penalty_s += detour_penalty_s;
        }
    }
    cursor.step += is_done(world, step) ? 1 : 0;
}

bool PlannedCourse::needs_fuel(const sim::World& world, const Cursor& cursor) const {
    constexpr double burn_share = 0.5; // Of the time, that the engine is on.
    const bool is_fetching =
        cursor.step < plan_.size() &&
        std::ranges::any_of(
            std::span(plan_).subspan(cursor.step), [](const PlannedStep& step) { return step.errand.is_for_fuel; });
    return tactics_for(world.level).burns_fuel && !is_fetching && world.state->tick >= next_fuel_tick_ &&
           to_double(world.craft().fuel_s) < (refuels_ ? 0.7 : 0.4) * to_double(world.full_tank_s()) &&
           fuel_s_of(world) < burn_share * seconds_left(world, cursor, 0, 0) &&
           std::ranges::count(planner_.explorer().errands(), true, &Errand::is_for_fuel) > 0;
}

bool PlannedCourse::replan(const sim::World& world, Cursor& cursor, bool wants_fuel) {
    Plan plan = plans_left_ > 0 ? planner_.plan_from(world, wants_fuel) : Plan();
    plans_left_ -= std::min<std::size_t>(plans_left_, 1);
    if (plan.empty()) {
        return false;
    }
    plan_ = std::move(plan);
    planned_key_ = relevance_.key_of(world);
    cursor = {};
    reviewed_step_ = SIZE_MAX;
    return true;
}

bool PlannedCourse::review(const sim::World& world, Cursor& cursor) {
    constexpr std::uint32_t ticks_between_fuel_searches = 8 * sim::ticks_per_second;
    cursor.penalty_s = 0;
    const RuleKey key = relevance_.key_of(world);
    const bool is_on_plan =
        cursor.step < plan_.size() && (key == plan_[cursor.step].key || (cursor.step == 0 && key == planned_key_));
    if (!is_on_plan && !replan(world, cursor, false)) {
        return false;
    }
    if (needs_fuel(world, cursor) && !replan(world, cursor, true)) {
        next_fuel_tick_ = world.state->tick + ticks_between_fuel_searches;
    }
    if (std::exchange(reviewed_step_, cursor.step) != cursor.step) {
        last_timer_tick_ = world.state->tick + plan_[cursor.step].ticks;
    }
    return true;
}

} // namespace orrery::solve
