#include "pipeline/playtest/solve/itinerary.h"

#include "pipeline/playtest/plan/body_aims.h"
#include "pipeline/playtest/plan/flight_aims.h"
#include "pipeline/playtest/solve/controller.h"
#include "pipeline/playtest/solve/fights.h"
#include "runtime/things/gate.h"
#include "runtime/things/pad.h"
#include "runtime/things/pickup.h"

#include <functional>
#include <numeric>

namespace orrery::solve {
namespace {

enum class Status { Open, Waiting, Done };

/// The ship stays on a pad that refuels it until its tank is full.
bool has_left_pad(const sim::World& world, std::size_t index) {
    const things::pad::Pad& pad = world.level[things::pad::pads][index];
    const bool is_refuelling = pad.has(things::pad::Pad::refuel_flag) && world.craft().body_under() == pad.body &&
                               world.craft().fuel_s < world.full_tank_s();
    return world.flags_of(things::pad::pads)[index] && !is_refuelling;
}

bool is_done(const sim::World& world, Objective objective) {
    switch (objective.kind) {
    case Objective::Kind::Beacon:
        return world.is_lit(objective.index);
    case Objective::Kind::Enemy:
        return world.enemies[objective.index].is_destroyed();
    case Objective::Kind::Area:
        return world.fired_triggers[objective.index];
    case Objective::Kind::Pad:
        return has_left_pad(world, objective.index);
    case Objective::Kind::Pickup:
        return !world.is_active(world.level[things::pickup::pickups][objective.index].body);
    }
    return true;
}

Status status_of(const sim::World& world, Objective objective) {
    if (is_done(world, objective)) {
        return Status::Done;
    }
    return objective.kind == Objective::Kind::Enemy && !world.enemies[objective.index].is_alive() ? Status::Waiting
                                                                                                  : Status::Open;
}

Aim aim_at_sphere(const sim::World& world, const pack::Sphere& sphere, std::uint32_t body) {
    return body != pack::none ? aim_into(world, body)
                              : Aim{.at = to_dvec3(sphere.centre), .radius = to_double(sphere.radius)};
}

Aim aim_for(const sim::World& world, Objective objective) {
    const pack::LevelView& level = world.level;
    const std::size_t index = objective.index;
    switch (objective.kind) {
    case Objective::Kind::Beacon:
        return aim_at_sphere(world, level.beacons[index],
                             level.beacon_bodies.empty() ? pack::none : level.beacon_bodies[index]);
    case Objective::Kind::Area:
        return aim_at_sphere(world, level.triggers[index].area, level.triggers[index].target);
    case Objective::Kind::Pad:
        return landings_on(world, level[things::pad::pads][index].body).front();
    case Objective::Kind::Pickup:
        return aim_into(world, level[things::pickup::pickups][index].body);
    case Objective::Kind::Enemy:
        break;
    }
    return aim_at_weak_point(world, objective.index);
}

/// The length of the way between two of a tour's places, by their indices.
using LegLength = std::function<double(std::size_t from, std::size_t to)>;

/// Orders the places nearest first, with each distance scaled by `noise`. The first and last places stay.
void order_greedily(std::vector<std::size_t>& tour, const LegLength& length, const std::function<double()>& noise) {
    for (std::size_t place = 1; place + 2 < tour.size(); ++place) {
        std::pair<double, std::size_t> nearest(std::numeric_limits<double>::max(), place);
        for (std::size_t other = place; other + 1 < tour.size(); ++other) {
            nearest = std::min(nearest, {length(tour[place - 1], tour[other]) * noise(), other});
        }
        std::swap(tour[place], tour[nearest.second]);
    }
}

/// Reverses stretches while that shortens the tour (2-opt). A leg counts as the mean of its two ways, so that each
/// change is a true gain.
void apply_two_opt(std::vector<std::size_t>& tour, const LegLength& length) {
    const auto leg = [&](std::size_t from, std::size_t to) {
        return (length(tour[from], tour[to]) + length(tour[to], tour[from])) / 2;
    };
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (std::size_t first = 1; first + 1 < tour.size(); ++first) {
            for (std::size_t last = first + 1; last + 1 < tour.size(); ++last) {
                if (leg(first - 1, last) + leg(first, last + 1) + 1 < leg(first - 1, first) + leg(last, last + 1)) {
                    std::ranges::reverse(std::span(tour).subspan(first, last - first + 1));
                    has_changed = true;
                }
            }
        }
    }
}

} // namespace

std::vector<Aim> goals_of(const sim::World& world) {
    std::vector<Aim> goals;
    for (std::size_t index = 0; index < world.level.planets.size(); ++index) {
        if (const pack::Planet& planet = world.level.planets[index];
            (planet.flags & pack::Planet::goal_flag) != 0) {
            goals.emplace_back(Aim{.kind = Aim::Kind::Landing, .index = index, .radius = to_double(planet.radius)})
                .follow(world);
        }
    }
    for (const things::pad::Pad& pad : world.level[things::pad::pads]) {
        if (pad.has(things::pad::Pad::goal_flag) && world.is_active(pad.body)) {
            std::ranges::copy(landings_on(world, pad.body), std::back_inserter(goals));
        }
    }
    for (std::size_t index = 0; index < world.level.gates.size(); ++index) {
        if (things::gate::is_there(world, index)) {
            goals.push_back(aim_at_gate(world.level, index));
        }
    }
    for (std::size_t index = 0; index < world.level.runways.size(); ++index) {
        if (const pack::Runway& runway = world.level.runways[index];
            runway.is_goal != 0 && world.is_active(runway.body)) {
            goals.push_back(touchdowns_on(world, index).front());
        }
    }
    std::ranges::stable_sort(goals, {}, [&](const Aim& goal) { return distance_to(world, goal); });
    return goals;
}

Itinerary::Itinerary(const sim::World& start, const PathFinder& paths, Route route, std::uint32_t variant,
                     bool refuels)
    : paths_(paths), route_(route) {
    const Aim craft{.at = to_dvec3(start.craft().at)};
    std::vector<Aim> goals = goals_of(start);
    std::ranges::stable_sort(goals, {}, [&](const Aim& goal) { return paths.distance_to(goal, craft.at); });
    goal_ = goals.empty() ? Aim{.kind = Aim::Kind::Hover, .at = craft.at} : goals[variant % goals.size()];

    const Objectives objectives = objectives_for(start.level, route);
    last_timer_tick_ = objectives.last_timer_tick;
    for (const Objective objective : objectives.list) {
        stops_.push_back({objective, aim_for(start, objective)});
    }
    order_stops(craft, variant);
    if (refuels) {
        add_fuel_stops(start);
    }
}

void Itinerary::order_stops(const Aim& start, std::uint32_t variant) {
    constexpr std::size_t most_for_two_opt = 500;
    std::vector<const Aim*> places{&start};
    std::ranges::transform(stops_, std::back_inserter(places), [](const Stop& stop) { return &stop.first_aim; });
    places.push_back(&goal_);
    const auto length = [&](std::size_t from, std::size_t to) {
        return paths_.distance_to(*places[to], end_of(*places[from]));
    };

    std::vector<std::size_t> tour(places.size());
    std::iota(tour.begin(), tour.end(), 0);
    Random random{variant};
    order_greedily(tour, length, [&] { return variant == 0 ? 1 : 1 + 0.5 * to_double(random.next_signed()); });
    if (variant % 2 == 0 && tour.size() <= most_for_two_opt) {
        apply_two_opt(tour, length);
    }
    std::vector<Stop> ordered;
    for (const std::size_t place : std::span(tour).subspan(1, stops_.size())) {
        ordered.push_back(stops_[place - 1]);
    }
    stops_ = std::move(ordered);
}

/// Each goes into the leg that it lengthens least, unless the way there and back is longer than that leg.
void Itinerary::add_fuel_stops(const sim::World& start) {
    for (const Objective objective : fuel_stops_in(start.level)) {
        const Aim fuel = aim_for(start, objective);
        std::optional<std::pair<double, std::size_t>> best;
        for (std::size_t leg = 0; leg <= stops_.size(); ++leg) {
            const glm::dvec3 from = leg > 0 ? end_of(stops_[leg - 1].first_aim) : to_dvec3(start.craft().at);
            const Aim& to = leg < stops_.size() ? stops_[leg].first_aim : goal_;
            const double direct = paths_.distance_to(to, from);
            const double added = paths_.distance_to(fuel, from) + paths_.distance_to(to, end_of(fuel)) - direct;
            if (added < direct && (!best || added < best->first)) {
                best = {added, leg};
            }
        }
        if (best && std::ranges::count(stops_, objective, &Stop::objective) == 0) {
            stops_.insert(stops_.begin() + static_cast<std::ptrdiff_t>(best->second), {objective, fuel, true});
        }
    }
}

bool Itinerary::is_wanted(const sim::World& world, const Stop& stop) const {
    return stop.is_for_fuel || route_ != Route::Direct || !world.is_goal_open();
}

Aim Itinerary::aim_of(const sim::World& world, const Stop& stop) {
    Aim aim = stop.objective.kind == Objective::Kind::Enemy ? aim_at_weak_point(world, stop.objective.index)
                                                            : stop.first_aim;
    aim.follow(world);
    return aim;
}

Aim Itinerary::next_aim(const sim::World& world, const Cursor& /*cursor*/) const {
    std::optional<Aim> awaited;
    for (const Stop& stop : stops_) {
        const Status status = is_wanted(world, stop) ? status_of(world, stop.objective) : Status::Done;
        if (status == Status::Open) {
            return aim_of(world, stop);
        }
        if (status == Status::Waiting && !awaited && world.state->tick <= last_timer_tick_) {
            awaited = {.kind = Aim::Kind::Wait, .at = aim_of(world, stop).at};
        }
    }
    Aim goal = goal_;
    goal.follow(world);
    return awaited.value_or(goal);
}

double Itinerary::seconds_left(const sim::World& world, const Cursor& /*cursor*/, double first_leg,
                               double speed) const {
    const double objective_s = tactics_for(world.level).objective_s;
    double seconds = first_leg / speed;
    std::optional<glm::dvec3> last;
    for (const Stop& stop : stops_) {
        const Status status = is_wanted(world, stop) ? status_of(world, stop.objective) : Status::Done;
        if (status == Status::Done) {
            continue;
        }
        const double fight_s = stop.objective.kind == Objective::Kind::Enemy
                                   ? fight_seconds(world, {pack::Subject::Kind::Enemy,
                                                           static_cast<std::uint32_t>(stop.objective.index)})
                                   : 0;
        seconds += objective_s + fight_s;
        // The first open objective is the end of `first_leg`. A maze's ways are slow to find, so there each later
        // leg runs between the places that its ends had at the start.
        if (status == Status::Open || last) {
            const Aim aim = paths_.is_maze() ? stop.first_aim : aim_of(world, stop);
            seconds += last ? paths_.distance_to(aim, *last) / speed : 0;
            last = end_of(aim);
        }
    }
    return seconds + (last ? paths_.distance_to(goal_, *last) / speed : 0);
}

} // namespace orrery::solve
