#include "pipeline/playtest/solve/itinerary.h"

#include "pipeline/playtest/solve/controller.h"
#include "runtime/things/enemy_damage.h"

#include <functional>

namespace orrery::solve {
namespace {

enum class Status { Open, Waiting, Done };

Status status_of(const sim::World& world, Objective objective) {
    if (objective.kind != Objective::Kind::Enemy) {
        return (objective.kind == Objective::Kind::Beacon ? world.lit_beacons
                                                          : world.fired_triggers)[objective.index]
                   ? Status::Done
                   : Status::Open;
    }
    const sim::EnemyState& enemy = world.enemies[objective.index];
    if (enemy.is_destroyed()) {
        return Status::Done;
    }
    return enemy.is_alive() ? Status::Open : Status::Waiting;
}

double distance_to(const sim::World& world, const Aim& aim) {
    return glm::distance(aim.at, to_dvec3(world.craft().at));
}

/// The aim for a boss is its nearest weak point.
Aim aim_for(const sim::World& world, Objective objective) {
    if (objective.kind != Objective::Kind::Enemy) {
        const pack::Sphere& sphere = objective.kind == Objective::Kind::Beacon
                                         ? world.level.beacons[objective.index]
                                         : world.level.triggers[objective.index].area;
        return {.at = to_dvec3(sphere.centre), .radius = to_double(sphere.radius)};
    }
    Aim aim = aim_at_enemy(world, objective.index);
    things::enemy::for_each_part(world, objective.index, [&](std::size_t part) {
        const Aim other = aim_at_enemy(world, part);
        if (world.enemies[part].is_alive() && things::enemy::is_weak_point(world, part) &&
            (things::enemy::is_armoured(world, aim.index) || distance_to(world, other) < distance_to(world, aim))) {
            aim = other;
        }
    });
    return aim;
}

/// Includes the hull of a boss's weak points, and of its stages to come.
double hull_left(const sim::World& world, std::size_t index) {
    const pack::Enemy& enemy = world.level.enemies[index];
    const sim::EnemyState& state = world.enemies[index];
    const bool has_begun = state.is_alive();
    double hull = has_begun || enemy.stage_count == 0 ? to_double(state.hull) : 0;
    for (std::uint32_t stage = state.stage + (has_begun ? 1 : 0); stage < enemy.stage_count; ++stage) {
        hull += to_double(world.level.stages[enemy.first_stage + stage].core_hull);
    }
    things::enemy::for_each_part(world, index, [&](std::size_t part) {
        const std::uint32_t weak_in = world.level.enemies[part].weak_in_stage;
        hull += weak_in != pack::none && weak_in >= state.stage ? to_double(world.enemies[part].hull) : 0;
    });
    return hull;
}

struct Stop {
    Objective objective;
    glm::dvec3 at{};
};

/// Orders the stops nearest first, with each distance scaled by `noise`. The first and last stops stay.
void order_greedily(std::vector<Stop>& stops, const std::function<double()>& noise) {
    for (std::size_t place = 1; place + 2 < stops.size(); ++place) {
        std::pair<double, std::size_t> nearest(std::numeric_limits<double>::max(), place);
        for (std::size_t other = place; other + 1 < stops.size(); ++other) {
            nearest = std::min(nearest, {glm::distance(stops[place - 1].at, stops[other].at) * noise(), other});
        }
        std::swap(stops[place], stops[nearest.second]);
    }
}

/// Reverses stretches while that shortens the tour (2-opt).
void apply_two_opt(std::vector<Stop>& stops) {
    const auto leg = [&](std::size_t from, std::size_t to) { return glm::distance(stops[from].at, stops[to].at); };
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (std::size_t first = 1; first + 1 < stops.size(); ++first) {
            for (std::size_t last = first + 1; last + 1 < stops.size(); ++last) {
                if (leg(first - 1, last) + leg(first, last + 1) + 1 < leg(first - 1, first) + leg(last, last + 1)) {
                    std::ranges::reverse(std::span(stops).subspan(first, last - first + 1));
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
    for (const pack::Sphere& gate : world.level.gates) {
        goals.push_back({.at = to_dvec3(gate.centre), .radius = to_double(gate.radius)});
    }
    std::ranges::stable_sort(goals, {}, [&](const Aim& goal) { return distance_to(world, goal); });
    return goals;
}

Itinerary::Itinerary(const sim::World& start, Route route, std::uint32_t variant)
    : route_(route), objectives_(objectives_for(start.level, route)) {
    constexpr std::size_t most_for_two_opt = 500;
    const std::vector<Aim> goals = goals_of(start);
    goal_ = goals[variant % goals.size()];

    std::vector<Stop> stops{{.at = to_dvec3(start.craft().at)}};
    for (const Objective objective : objectives_.list) {
        stops.push_back({objective, aim_for(start, objective).at});
    }
    stops.push_back({.at = goal_.at});
    Random random{variant};
    order_greedily(stops, [&] { return variant == 0 ? 1 : 1 + 0.5 * to_double(random.next_signed()); });
    if (variant % 2 == 0 && stops.size() <= most_for_two_opt) {
        apply_two_opt(stops);
    }
    std::ranges::transform(std::span(stops).subspan(1, objectives_.list.size()), objectives_.list.begin(),
                           &Stop::objective);
}

std::span<const Objective> Itinerary::objectives_in(const sim::World& world) const {
    return route_ == Route::Direct && world.is_goal_open() ? std::span<const Objective>() : objectives_.list;
}

Aim Itinerary::next_aim(const sim::World& world) const {
    std::optional<Aim> awaited;
    for (const Objective objective : objectives_in(world)) {
        const Status status = status_of(world, objective);
        if (status == Status::Open) {
            return aim_for(world, objective);
        }
        if (status == Status::Waiting && !awaited && world.state->tick <= objectives_.last_timer_tick) {
            awaited = {.kind = Aim::Kind::Wait, .at = aim_for(world, objective).at};
        }
    }
    Aim goal = goal_;
    goal.follow(world);
    return awaited.value_or(goal);
}

double Itinerary::seconds_left(const sim::World& world, double first_leg, double speed) const {
    const double objective_s = tactics_for(world.level).objective_s;
    const pack::Weapon& gun = world.rules().ship.weapon;
    const double hull_per_s = std::max(0.1, to_double(gun.damage) / seconds_of(std::max(1, gun.reload_ticks)));

    double seconds = first_leg / speed;
    std::optional<glm::dvec3> last;
    for (const Objective objective : objectives_in(world)) {
        const Status status = status_of(world, objective);
        if (status == Status::Done) {
            continue;
        }
        const double fight_s = objective.kind == Objective::Kind::Enemy
                                   ? objective_s * hull_left(world, objective.index) / hull_per_s
                                   : 0;
        seconds += objective_s + fight_s;
        // The first open objective is the end of `first_leg`.
        if (status == Status::Open || last) {
            const glm::dvec3 at = aim_for(world, objective).at;
            seconds += glm::distance(last.value_or(at), at) / speed;
            last = at;
        }
    }
    return seconds + glm::distance(last.value_or(goal_.at), goal_.at) / speed;
}

std::optional<Aim> nearest_target(const sim::World& world) {
    std::optional<Aim> nearest;
    double least = to_double(world.rules().ship.weapon.range);
    for (std::size_t enemy = 0; enemy < world.enemies.size(); ++enemy) {
        const double distance = glm::length(to_dvec3(world.enemies[enemy].at - world.craft().at));
        if (distance < least && world.enemies[enemy].is_alive() && !things::enemy::is_armoured(world, enemy)) {
            least = distance;
            nearest = aim_at_enemy(world, enemy);
        }
    }
    return nearest;
}

} // namespace orrery::solve
