#include "pipeline/playtest/solve/path_finder.h"

#include "pipeline/playtest/plan/body_aims.h"
#include "pipeline/playtest/plan/place_map.h"
#include "runtime/sim/gravity.h"
#include "runtime/things/things.h"
#include "runtime/things/trigger.h"
#include "runtime/things/zone.h"

#include <queue>

namespace orrery::solve {
namespace {

constexpr double most_cells_a_side = 128;
constexpr double least_cell_px = 16;
constexpr float blocked_cost = 40;
constexpr float tight_cost = 2;
constexpr float inescapable_cost = 6;
constexpr float entering_cost = 1'000;
constexpr double inescapable_share = 0.8; ///< A pull above this share of the thrust costs `inescapable_cost`.
constexpr double clearance_px = 28;
constexpr double look_ahead_px = 80;

/// A path to a pad ends this many ship's radii above it.
constexpr double approach_radii = 4;

bool is_a_maze(const pack::LevelView& level) {
    return level.has_walls() || !level[things::zone::zones].empty();
}

/// Whether a trigger's area reaches into a cross with arms of that length.
bool comes_near(const sim::World& world, std::uint32_t trigger, glm::dvec3 at, double arm_px) {
    return std::ranges::any_of(std::array{glm::dvec3(arm_px, 0, 0), glm::dvec3(0, arm_px, 0)}, [&](glm::dvec3 arm) {
        return things::trigger::touches_area(world, trigger, {to_point(at - arm), to_point(2.0 * arm)},
                                             world.rules().ship.radius);
    });
}

/// A maze's passages may be narrow, so its cells are smaller.
double cell_px_for(const pack::LevelView& level) {
    constexpr double most_maze_cells_a_side = 320;
    constexpr double largest_maze_cell_px = 32;
    const double side_px = to_double(std::max(level.rules->width, level.rules->height));
    return is_a_maze(level)
               ? std::clamp(side_px / most_maze_cells_a_side, 0.75 * least_cell_px, largest_maze_cell_px)
               : std::max(least_cell_px, side_px / most_cells_a_side);
}

} // namespace

PathFinder::PathFinder(const sim::World& world, std::span<const std::uint32_t> avoided)
    : cell_px_(cell_px_for(world.level)),
      ship_radius_px_(to_double(world.rules().ship.radius)),
      costs_({static_cast<int>(std::ceil(to_double(world.rules().width) / cell_px_)),
              static_cast<int>(std::ceil(to_double(world.rules().height) / cell_px_))},
             1),
      entrances_(costs_.size(), no_passage) {
    const pack::LevelView& level = world.level;
    if (!level.is_orbit()) {
        lifts_ = find_lifts(world);
        return;
    }
    for (int y = 0; y < costs_.height; ++y) {
        for (int x = 0; x < costs_.width; ++x) {
            const double pull = glm::length(to_dvec3(sim::gravity_at(level.gravity, to_point(middle_of({x, y})))));
            costs_.at(x, y) = pull > inescapable_share * to_double(level.rules->ship.thrust) ? inescapable_cost : 1;
        }
    }
    for (const pack::Planet& planet : level.planets.first(level.fixed_planet_count())) {
        add_obstacle(to_dvec3(planet.centre()), to_double(planet.radius));
    }
    for (const pack::Sphere& solid : level.solids) {
        add_obstacle(to_dvec3(solid.centre), to_double(solid.radius));
    }
    if (is_a_maze(level) || !avoided.empty()) {
        add_maze(world);
    }
    for (const std::uint32_t trigger : avoided) {
        avoid_area(world, trigger);
    }
    for (const things::Thing* kind : things::all()) {
        for (std::size_t index = 0; const std::optional<things::Passage> passage = kind->passage(level, index);
             ++index) {
            if (world.is_active(passage->entrance) && world.is_active(passage->exit)) {
                add_passage(aim_into(world, passage->entrance), {.at = to_dvec3(level.bodies[passage->exit].at)});
            }
        }
    }
}

void PathFinder::avoid_area(const sim::World& world, std::uint32_t trigger) {
    constexpr float avoiding_cost = 20;
    const pack::Sphere around = sphere_around_area(world.level, trigger);
    const double margin_px = 2 * ship_radius_px_ + cell_px_;
    const int reach = 2 + static_cast<int>((to_double(around.radius) + margin_px) / cell_px_);
    for_each_around(cell_of(to_dvec3(around.centre)), costs_.size(), reach, [&](glm::ivec2 cell) {
        costs_.at(cell.x, cell.y) += comes_near(world, trigger, middle_of(cell), margin_px) ? avoiding_cost : 0;
    });
}

void PathFinder::add_maze(const sim::World& world) {
    constexpr double wanted_room_px = 56;
    constexpr double hugging_cost = 5;
    constexpr double breaking_cost = 8;
    constexpr double cost_per_share_of_shields = 60; // For a zone, by what a second in it takes.
    const ClearanceMap& clearance =
        clearance_.emplace(world.level, cell_px_, [&world](std::size_t body) { return stand_of(world, body); });
    const double thrust = std::max(1.0, to_double(world.rules().ship.thrust));
    forces_ = Grid<glm::vec2>(costs_.size());
    for_each_around({}, costs_.size(), std::max(costs_.width, costs_.height), [&](glm::ivec2 cell) {
        if (clearance[cell] == 0) {
            return;
        }
        const Point middle = to_point(middle_of(cell));
        const double tightness = std::clamp(1 - (clearance[cell] - ship_radius_px_) / wanted_room_px, 0.0, 1.0);
        double cost =
            clearance[cell] < ship_radius_px_ ? 10 * blocked_cost : 1 + hugging_cost * tightness * tightness;
        things::zone::for_each_at(world, middle, [&](const things::zone::Zone& zone, Speed /*updraught*/) {
            cost += cost_per_share_of_shields * to_double(zone.damage_per_tick) * sim::ticks_per_second /
                    to_double(world.rules().ship.shields);
            cost += to_double(zone.drag_per_tick) * sim::ticks_per_second;
        });
        sim::Sweep(middle, {}).for_each_near(world.level.wall_tree, {}, [&](std::size_t index) {
            const pack::Body& body = world.level.bodies[index];
            cost += body.hull != pack::none && world.is_active(index) && sim::contains(world, body, middle)
                        ? breaking_cost
                        : 0;
        });
        costs_.at(cell.x, cell.y) = std::max(costs_.at(cell.x, cell.y), static_cast<float>(cost));
        forces_.at(cell.x, cell.y) = glm::dvec2(to_dvec3(sim::forces_at(world, middle).pull)) / thrust;
    });
}

float PathFinder::effort_of(glm::ivec2 from, glm::ivec2 to) const {
    constexpr float overpowered_effort = 30;
    if (!clearance_ || from == to) {
        return 1;
    }
    if (!clearance_->is_open_between(from, to)) {
        return 0;
    }
    const glm::vec2 force = forces_.at(from.x, from.y);
    const glm::vec2 way = glm::normalize(glm::vec2(to - from));
    const glm::vec2 to_overcome = force - way * std::max(0.0F, glm::dot(force, way));
    return glm::length(to_overcome) > inescapable_share ? overpowered_effort : 1;
}

glm::ivec2 PathFinder::open_cell_at(glm::dvec3 at) const {
    glm::ivec2 best = cell_of(at);
    if (!clearance_ || (*clearance_)[best] > cell_px_ + ship_radius_px_) {
        return best;
    }
    // No wall lies between a place and a cell whose clearance reaches it.
    double least = std::numeric_limits<double>::max();
    for_each_around(best, costs_.size(), 3, [&](glm::ivec2 cell) {
        const double distance = glm::distance(middle_of(cell), at);
        const double penalty = distance + 10 * std::max(0.0, distance - (*clearance_)[cell]);
        if ((*clearance_)[cell] >= std::max(ship_radius_px_, 0.55 * cell_px_) && penalty < least) {
            least = penalty;
            best = cell;
        }
    });
    return best;
}

glm::ivec2 PathFinder::cell_of(glm::dvec3 at) const {
    return glm::clamp(glm::ivec2(glm::dvec2(at) / cell_px_), glm::ivec2(0),
                      glm::ivec2(costs_.width - 1, costs_.height - 1));
}

glm::dvec3 PathFinder::middle_of(glm::ivec2 cell) const {
    return {(glm::dvec2(cell) + 0.5) * cell_px_, 0};
}

void PathFinder::add_obstacle(glm::dvec3 centre, double radius) {
    const double reach = radius + ship_radius_px_ + clearance_px;
    const glm::ivec2 first = cell_of(centre - reach);
    const glm::ivec2 last = cell_of(centre + reach);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            if (const double distance = glm::distance(middle_of({x, y}), centre); distance < reach) {
                costs_.at(x, y) =
                    std::max(costs_.at(x, y), distance < radius + ship_radius_px_ ? blocked_cost : tight_cost);
            }
        }
    }
}

void PathFinder::add_passage(const Aim& entrance, const Aim& exit) {
    const glm::dvec3 centre = entrance.at;
    const double radius = std::max(entrance.radius, cell_px_);
    const double rim_radius = radius + 1.5 * cell_px_;
    const auto index = static_cast<std::int32_t>(passages_.size());
    Passage& added = passages_.emplace_back(Passage{centre, open_cell_at(exit.at)});
    const glm::ivec2 first = cell_of(centre - rim_radius);
    const glm::ivec2 last = cell_of(centre + rim_radius);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            if (const double distance = glm::distance(middle_of({x, y}), centre); distance < radius) {
                entrances_.at(x, y) = index;
            } else if (distance < rim_radius && (!clearance_ || (*clearance_)[{x, y}] > distance - radius)) {
                added.rim.emplace_back(x, y);
            }
        }
    }
}

/// Dijkstra's algorithm, outwards from the target. What lies within its radius is no obstacle.
Grid<PathFinder::Step> PathFinder::make_flow_field(Target target) const {
    using Entry = std::tuple<float, int, int>;
    const glm::dvec3 centre = middle_of({target.x, target.y});
    Grid<Step> steps(costs_.size());
    steps.at(target.x, target.y) = {0, {target.x, target.y}};
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    const auto offer = [&](glm::ivec2 cell, const Step& step) {
        if (step.length < steps.at(cell.x, cell.y).length) {
            steps.at(cell.x, cell.y) = step;
            open.emplace(step.length, cell.x, cell.y);
        }
    };
    std::multimap<std::pair<int, int>, std::int32_t> by_exit;
    for (const Passage& passage : passages_) {
        by_exit.emplace(std::pair(passage.exit.x, passage.exit.y), by_exit.size());
    }
    for (open.emplace(0, target.x, target.y); !open.empty();) {
        const auto [length, x, y] = open.top();
        open.pop();
        if (length > steps.at(x, y).length) {
            continue;
        }
        const bool is_in_target = glm::distance(middle_of({x, y}), centre) <= target.radius_px;
        const float cost = (is_in_target ? 1 : costs_.at(x, y)) * static_cast<float>(cell_px_);
        const std::int32_t entrance = entrances_.at(x, y);
        const bool has_passage = steps.at(x, y).has_passage;
        const Rect around = Rect{x, y, 1, 1}.grown(1).within(costs_.size());
        for (int from_y = around.y; from_y < around.bottom(); ++from_y) {
            for (int from_x = around.x; from_x < around.right(); ++from_x) {
                // A ship can fly out of an entrance, but one that flies in ends up elsewhere.
                const bool enters = entrance != no_passage && entrance != entrances_.at(from_x, from_y);
                const float effort = is_in_target && target.radius_px > 0 ? 1 : effort_of({from_x, from_y}, {x, y});
                const float step =
                    cost * effort * (enters ? entering_cost : 1) * (from_x != x && from_y != y ? 1.414F : 1);
                if (effort > 0) {
                    offer({from_x, from_y}, {length + step, {x, y}, no_passage, has_passage});
                }
            }
        }
        for (auto [exit, end] = by_exit.equal_range({x, y}); exit != end; ++exit) {
            for (const glm::ivec2 cell : passages_[static_cast<std::size_t>(exit->second)].rim) {
                offer(cell, {length + cost, {x, y}, exit->second, true});
            }
        }
    }
    return steps;
}

/// A flow field never changes or moves once it is made, so it may be read with no lock.
const Grid<PathFinder::Step>& PathFinder::cached_flow_field(Target target) const {
    const std::scoped_lock lock(mutex_);
    const auto [entry, is_new] = flow_fields_.try_emplace(target);
    if (is_new) {
        entry->second = make_flow_field(target);
    }
    return entry->second;
}

PathFinder::Path PathFinder::path_to(const Aim& aim, glm::dvec3 from) const {
    // A target that moves shares a flow field with its neighbours, so that there are not too many.
    const int block = aim.velocity == glm::dvec3(0) ? 1 : 4;
    const glm::ivec2 shared =
        glm::min(cell_of(aim.at) / block * block + block / 2, glm::ivec2(costs_.width - 1, costs_.height - 1));
    const glm::dvec3 approach = aim.at + aim.up * (approach_radii * ship_radius_px_);
    const bool can_share =
        !clearance_ || (block > 1 && (*clearance_)[shared] > glm::distance(middle_of(shared), aim.at));
    const glm::ivec2 end = can_share ? shared : open_cell_at(approach);
    const Target target{end.x, end.y,
                        aim.kind == Aim::Kind::Landing ? static_cast<int>(aim.radius + ship_radius_px_ + cell_px_)
                                                       : 0};

    const Grid<Step>& steps = cached_flow_field(target);

    if (clearance_) {
        Path path = path_in_maze(steps, approach, from);
        path.length += glm::distance(approach, aim.at);
        return path;
    }
    glm::ivec2 cell = cell_of(from);
    const bool has_passage = steps.at(cell.x, cell.y).has_passage;
    while (cell != end && glm::distance(middle_of(cell), from) < std::max(look_ahead_px, 2 * cell_px_)) {
        const Step& step = steps.at(cell.x, cell.y);
        if (step.passage != no_passage) {
            const glm::dvec3 entrance = passages_[static_cast<std::size_t>(step.passage)].entrance;
            return {entrance, glm::distance(from, middle_of(cell)) + step.length, true};
        }
        cell = step.next;
    }
    const glm::dvec3 via = cell == end ? aim.at : middle_of(cell);
    return {via, glm::distance(from, via) + steps.at(cell.x, cell.y).length, has_passage};
}

/// Heads for the furthest place on the path that a straight line reaches with about as much room as the path has.
PathFinder::Path PathFinder::path_in_maze(const Grid<Step>& steps, glm::dvec3 end, glm::dvec3 from) const {
    constexpr double furthest_via_px = 150;
    constexpr double furthest_wall_px = 500;
    glm::ivec2 cell = open_cell_at(from);
    const Step& first = steps.at(cell.x, cell.y);
    if (first.length == std::numeric_limits<float>::max()) { // There is no way, unless something moves or breaks.
        return {end, no_way_px + glm::distance(from, end)};
    }
    Path path{middle_of(cell), first.length + glm::distance(from, middle_of(cell)), first.has_passage};
    double room_px = clearance_->at(from);
    for (bool is_last = false; !is_last;) {
        const Step& step = steps.at(cell.x, cell.y);
        is_last = step.length == 0 || step.passage != no_passage;
        cell = step.next;
        glm::dvec3 via = step.length == 0 ? end : middle_of(cell);
        via = step.passage != no_passage ? passages_[static_cast<std::size_t>(step.passage)].entrance : via;
        const double distance = glm::distance(from, via) + 1e-6;
        room_px = std::min(room_px, clearance_->at(via));
        const double width_px = 0.8 * std::min(room_px, 4 * ship_radius_px_);
        if (distance > 2 * cell_px_ &&
            ((distance > furthest_via_px && !is_last) ||
             clearance_->free_way(from, (via - from) / distance, width_px, distance) < distance)) {
            break;
        }
        path.via = via;
    }
    path.free_px = clearance_->free_way(from, (path.via - from) / (glm::distance(from, path.via) + 1e-6),
                                        ship_radius_px_, furthest_wall_px);
    return path;
}

double PathFinder::distance_to(const Aim& aim, glm::dvec3 from) const {
    return is_maze() ? path_to(aim, from).length : glm::distance(aim.at, from);
}

} // namespace orrery::solve
