#include "pipeline/playtest/solve/path_finder.h"

#include "runtime/sim/gravity.h"
#include "runtime/things/things.h"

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

} // namespace

PathFinder::PathFinder(const pack::LevelView& level)
    : cell_px_(std::max(least_cell_px,
                        to_double(std::max(level.rules->width, level.rules->height)) / most_cells_a_side)),
      ship_radius_px_(to_double(level.rules->ship.radius)),
      costs_({static_cast<int>(std::ceil(to_double(level.rules->width) / cell_px_)),
              static_cast<int>(std::ceil(to_double(level.rules->height) / cell_px_))},
             1),
      entrances_(costs_.size(), no_passage) {
    if (!level.is_orbit()) {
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
    for (const things::Thing* kind : things::all()) {
        for (std::size_t index = 0; const std::optional<things::Passage> passage = kind->passage(level, index);
             ++index) {
            add_passage(*passage);
        }
    }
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

void PathFinder::add_passage(const things::Passage& passage) {
    const glm::dvec3 centre = to_dvec3(passage.entrance.centre);
    const double radius = std::max(to_double(passage.entrance.radius), cell_px_);
    const double rim_radius = radius + 1.5 * cell_px_;
    const auto index = static_cast<std::int32_t>(passages_.size());
    Passage& added = passages_.emplace_back(Passage{centre, cell_of(to_dvec3(passage.exit))});
    const glm::ivec2 first = cell_of(centre - rim_radius);
    const glm::ivec2 last = cell_of(centre + rim_radius);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            if (const double distance = glm::distance(middle_of({x, y}), centre); distance < radius) {
                entrances_.at(x, y) = index;
            } else if (distance < rim_radius) {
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
                const float step = cost * (enters ? entering_cost : 1) * (from_x != x && from_y != y ? 1.414F : 1);
                offer({from_x, from_y}, {length + step, {x, y}, no_passage, has_passage});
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
    const glm::ivec2 end =
        glm::min(cell_of(aim.at) / block * block + block / 2, glm::ivec2(costs_.width - 1, costs_.height - 1));
    const Target target{end.x, end.y,
                        aim.kind == Aim::Kind::Landing ? static_cast<int>(aim.radius + ship_radius_px_ + cell_px_)
                                                       : 0};

    const Grid<Step>& steps = cached_flow_field(target);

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

} // namespace orrery::solve
