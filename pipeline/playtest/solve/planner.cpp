#include "pipeline/playtest/solve/planner.h"

#include "pipeline/playtest/plan/body_aims.h"
#include "pipeline/playtest/solve/controller.h"
#include "runtime/sim/obstacles.h"

#include <ranges>

namespace orrery::solve {
namespace {

/// A plan that needs no haste is preferred. Only timers make the speed matter.
constexpr std::array speed_shares{0.55, 1.0, 2.0, 6.0};

double usual_speed_in(const pack::LevelView& level, const pack::StartConditions& start) {
    return tactics_for(level).usual_speed(LiveRun(level, start).world());
}

} // namespace

Planner::Planner(const pack::LevelView& level, const pack::StartConditions& start, Route route)
    : explorer_(level, start, route, usual_speed_in(level, start)) {}

Plan Planner::plan_from(const sim::World& world, bool wants_fuel) {
    const bool is_opening = world.state->tick == 0 && !wants_fuel;
    if (is_opening && opening_plan_) {
        return *opening_plan_;
    }
    Plan plan;
    std::optional<Ghost::State> state = explorer_.state_of(world);
    if (wants_fuel) {
        state = add_steps(*state, true, plan);
    }
    if (!state || !add_steps(*state, false, plan)) {
        plan.clear();
    } else if (plan.empty()) { // The win comes by itself, within a few ticks.
        const Explorer::Node here{.state = *state, .errand = {.kind = Errand::Kind::Wait, .place = state->place}};
        add_step(here, here, plan);
    }
    for (std::size_t index = plan.size(); index-- > 1;) {
        const double leg = plan[index].paths->distance_to(plan[index].aim, end_of(plan[index - 1].aim));
        plan[index - 1].later_length = plan[index].later_length + std::fmod(leg, PathFinder::no_way_px);
    }
    if (is_opening) {
        opening_plan_ = plan;
    }
    return plan;
}

std::optional<Ghost::State> Planner::add_steps(const Ghost::State& from, bool wants_fuel, Plan& plan) {
    using enum Explorer::Order;
    Explorer::Result result;
    for (const double share :
         std::span(speed_shares).first(explorer_.relevance().has_clockwork() ? speed_shares.size() : 1)) {
        if (wants_fuel || !is_too_large_) {
            result = explorer_.explore(from, wants_fuel ? ToFuel : Quickest, share);
            is_too_large_ =
                is_too_large_ || (!wants_fuel && !result.found && !result.is_complete && result.nodes.size() > 1);
        }
        if (!wants_fuel && is_too_large_) {
            result = explorer_.explore(from, Greedy, share);
        }
        if (result.found) {
            break;
        }
    }
    if (!result.found) {
        return std::nullopt;
    }
    std::vector<std::size_t> way;
    for (std::size_t index = *result.found; index != 0; index = result.nodes[index].parent) {
        way.push_back(index);
    }
    for (const std::size_t index : std::views::reverse(way)) {
        add_step(result.nodes[result.nodes[index].parent], result.nodes[index], plan);
    }
    return result.nodes[*result.found].state;
}

void Planner::add_step(const Explorer::Node& before, const Explorer::Node& after, Plan& plan) {
    using enum Errand::Kind;
    const sim::World& world = explorer_.world_in(before.state);
    const Errand& errand = after.errand;
    const double ship_radius = to_double(world.rules().ship.radius);
    const auto add = [&](const Errand& added, const Aim& aim) {
        plan.push_back({added, aim, explorer_.relevance().key_of(world), after.avoided,
                        &paths_for(world, after.avoided), after.tick - before.tick});
    };
    const auto aim_at_place = [&](PlaceIndex place, Aim::Kind kind) {
        return Aim{.kind = kind,
                   .at = explorer_.places()[place].middle,
                   .radius = (world.level.is_orbit() ? 2 : 20) * ship_radius};
    };
    if (after.via != pack::none) {
        add({.trigger = errand.trigger, .place = after.via}, aim_at_place(after.via, Aim::Kind::Place));
    }
    if (errand.kind == Land && world.level.is_orbit() && !errand.is_for_fuel &&
        world.craft().body_under() != pack::none &&
        world.craft().body_under() == sim::body_of(world.level, errand.subject)) {
        const Aim landing = aim_for(world, errand);
        add({.place = errand.place}, {.at = landing.at + landing.up * (4 * ship_radius), .radius = ship_radius});
    }
    if (errand.kind == Cross) {
        add(errand, aim_across(world, errand));
    } else if (errand.kind == Go || errand.kind == Wait || errand.kind == Drop) {
        Aim aim = aim_at_place(errand.place, errand.kind == Go ? Aim::Kind::Place : Aim::Kind::Hover);
        aim.lets_go = errand.kind == Drop;
        add(errand, aim);
    } else {
        add(errand, aim_for(world, errand));
    }
}

/// A place may only touch an area's rim, so the aim is the area's heart wherever that can be seen from the place.
Aim Planner::aim_across(const sim::World& world, const Errand& errand) const {
    const pack::Trigger& trigger = world.level.triggers[errand.trigger];
    const Length ship_radius = world.rules().ship.radius;
    const glm::dvec3 middle = explorer_.places()[errand.place].middle;
    Aim aim{.kind = errand.pace == 0 ? Aim::Kind::Hover : Aim::Kind::Place,
            .at = middle,
            .radius = to_double(ship_radius)};
    aim.pace = std::max(errand.pace, 1.0);
    if (trigger.when == pack::Trigger::When::Leave) {
        return aim;
    }
    const Aim heart = trigger.target != pack::none
                          ? aim_into(world, trigger.target)
                          : Aim{.at = to_dvec3(trigger.area.centre), .radius = to_double(trigger.area.radius)};
    const sim::Sweep way(to_point(middle), to_point(heart.at - middle));
    const std::optional<sim::Contact> block =
        world.level.is_orbit() ? sim::first_scenery(world, way, ship_radius * Scalar::ratio(2, 3)) : std::nullopt;
    if (!block || (block->with == pack::level_section::bodies.tag && block->index == trigger.target)) {
        aim.at = block ? to_dvec3(block->point) : heart.at;
        aim.radius = block ? 0 : heart.radius;
    } else if (const glm::dvec3 stop = to_dvec3(block->point); glm::distance(stop, middle) > 3 * aim.radius) {
        aim.at = stop + glm::normalize(middle - stop) * (2 * aim.radius);
    }
    return aim;
}

const PathFinder& Planner::paths_for(const sim::World& world, const TriggerList& avoided) {
    RuleKey key(avoided.begin(), avoided.end());
    for (const pack::Subject subject : explorer_.relevance().subjects()) {
        if (subject.kind == pack::Subject::Kind::Body &&
            world.level.bodies[subject.index].has(pack::Body::ruled_flag)) {
            const std::uint32_t motion = world.level.bodies[subject.index].motion;
            const Point shift = motion != pack::none ? world.motions[motion].wanted_shift : Point{};
            key.insert(key.end(), {world.is_active(subject.index) ? -1 : -2, shift.x.raw, shift.y.raw});
        }
    }
    std::unique_ptr<PathFinder>& paths = path_finders_[key];
    if (!paths) {
        paths = std::make_unique<PathFinder>(world, avoided);
    }
    return *paths;
}

} // namespace orrery::solve
