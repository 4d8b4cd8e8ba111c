#include "pipeline/playtest/plan/place_map.h"

#include "formats/io/text.h"
#include "pipeline/playtest/runs/vectors.h"
#include "runtime/sim/bodies.h"
#include "runtime/things/trigger.h"

#include <queue>

namespace orrery::solve {
namespace {

constexpr std::array<glm::ivec2, 4> sides{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

/// A place keeps within a square of this many cells a side, so that the ways between middles are true to life.
constexpr int place_cells_a_side = 10;

double place_cell_size_for(const pack::LevelView& level) {
    const double side = to_double(std::max(level.rules->width, level.rules->height));
    return level.has_walls() ? std::clamp(side / 320, 12.0, 32.0) : std::max(12.0, side / 160);
}

template <typename T>
bool is_in(const Grid<T>& grid, glm::ivec2 cell) {
    return cell.x >= 0 && cell.y >= 0 && cell.x < grid.width && cell.y < grid.height;
}

/// What crossing a cell of a wall counts as. A small wall, or one that is named as a door, is the likeliest
/// culprit.
double breaching_cost(const pack::LevelView& level, std::size_t body) {
    const pack::BodyName& name = level[pack::level_section::body_names][body];
    const std::string id = lower_case(level.text_of(name.id));
    const bool is_a_door =
        name.tag_count > 0 || id.find("door") != std::string::npos || id.find("gate") != std::string::npos;
    return to_double(level.bodies[body].radius) * (is_a_door ? 10 : 1'000);
}

} // namespace

pack::Sphere sphere_around_area(const pack::LevelView& level, std::uint32_t trigger) {
    const std::uint32_t body = level.triggers[trigger].target;
    return body != pack::none ? pack::Sphere{level.bodies[body].at, level.bodies[body].radius}
                              : level.triggers[trigger].area;
}

bool has_still_area(const pack::LevelView& level, std::uint32_t trigger) {
    const pack::Trigger& watching = level.triggers[trigger];
    return watching.has_area() && !things::trigger::rule_of(level, trigger).has(pack::Rule::follow_flag) &&
           (watching.target == pack::none || level.bodies[watching.target].motion == pack::none);
}

PlaceMap::PlaceMap(const sim::World& world, const Relevance& relevance)
    : cell_size_(place_cell_size_for(world.level)),
      least_room_(std::max(to_double(world.rules().ship.radius) - cell_size_ / 4, 1.0)),
      clearance_(world.level, cell_size_,
                 [&world](std::size_t body) {
                     return world.level.bodies[body].has(pack::Body::ruled_flag) ? std::nullopt
                                                                                 : stand_of(world, body);
                 }),
      cells_(clearance_.cells().size(), pack::none) {
    std::ranges::copy_if(relevance.triggers(), std::back_inserter(areas_),
                         [&world](std::uint32_t trigger) { return has_still_area(world.level, trigger); });
    find_doors(world, relevance);
    const Grid<Cover> covers = covers_of(world);
    for_each_around({}, cells_.size(), std::max(cells_.width, cells_.height), [&](glm::ivec2 cell) {
        if (cells_.at(cell.x, cell.y) == pack::none && has_room(cell)) {
            grow_place(world, cell, covers);
        }
    });
    link_places();
}

void PlaceMap::find_doors(const sim::World& world, const Relevance& relevance) {
    const pack::LevelView& level = world.level;
    const auto is_door = [&](pack::Subject subject) {
        return subject.kind == pack::Subject::Kind::Body &&
               level.bodies[subject.index].has(pack::Body::ruled_flag) &&
               (is_barrier(level, subject.index) || is_forbidding_zone(level, subject.index));
    };
    for (const pack::Subject subject : relevance.subjects()) {
        if (is_door(subject)) {
            doors_.push_back({subject.index});
        }
    }
    for (const pack::RuleAction& action : level[pack::level_section::actions]) {
        for (const pack::Subject subject : things::trigger::subjects_of(level, action.subjects)) {
            if (action.verb == pack::RuleAction::Verb::Move && is_door(subject)) {
                doors_.push_back({subject.index, Point{action.x, action.y, {}} - level.bodies[subject.index].at});
            }
        }
    }
}

Grid<PlaceMap::Cover> PlaceMap::covers_of(const sim::World& world) const {
    Grid<Cover> covers(cells_.size());
    for (const std::uint32_t trigger : areas_) {
        cover_area(world, trigger, covers);
    }
    const double margin = std::max(least_room_, 0.55 * cell_size_); // No door is so thin that a step skips it.
    for (std::uint32_t door = 0; door < doors_.size(); ++door) {
        const pack::Body& body = world.level.bodies[doors_[door].body];
        const Point shift = doors_[door].shift;
        for_each_around(clearance_.cell_of(to_dvec3(body.at + shift)), cells_.size(),
                        2 + static_cast<int>((to_double(body.radius) + margin) / cell_size_), [&](glm::ivec2 cell) {
                            if (sim::passes_through(world, body, {to_point(middle_of(cell)) - shift, {}},
                                                    to_fixed<Length>(margin))) {
                                covers.at(cell.x, cell.y).second.push_back(door);
                            }
                        });
    }
    return covers;
}

/// A cross through each cell finds an area that is thinner than the cell.
void PlaceMap::cover_area(const sim::World& world, std::uint32_t trigger, Grid<Cover>& covers) const {
    const pack::Trigger& watching = world.level.triggers[trigger];
    const pack::Sphere around = sphere_around_area(world.level, trigger);
    const Length ship_radius = world.rules().ship.radius;
    const glm::ivec2 centre = clearance_.cell_of(to_dvec3(around.centre));
    const int reach = 2 + static_cast<int>(to_double(around.radius + ship_radius) / cell_size_);
    for_each_around(centre, cells_.size(), reach, [&](glm::ivec2 cell) {
        const glm::dvec3 middle(clearance_.middle_of(cell), to_double(around.centre.z));
        const auto is_touched_along = [&](glm::dvec3 way) {
            return things::trigger::touches_area(world, trigger, {to_point(middle - way / 2.0), to_point(way)},
                                                 ship_radius);
        };
        const bool holds_it =
            watching.target == pack::none && glm::distance(middle, to_dvec3(around.centre)) < 0.71 * cell_size_;
        if (holds_it || is_touched_along({cell_size_, 0, 0}) || is_touched_along({0, cell_size_, 0})) {
            covers.at(cell.x, cell.y).first.push_back(trigger);
        }
    });
}

void PlaceMap::grow_place(const sim::World& world, glm::ivec2 seed, const Grid<Cover>& covers) {
    constexpr double ample_room = 48;
    const Cover& cover = covers.at(seed.x, seed.y);
    const auto index = static_cast<PlaceIndex>(places_.size());
    std::vector<glm::ivec2> members{seed};
    glm::dvec2 sum(0);
    cells_.at(seed.x, seed.y) = index;
    for (std::size_t next = 0; next < members.size(); ++next) {
        const glm::ivec2 from = members[next];
        sum += clearance_.middle_of(from);
        for (const glm::ivec2 side : sides) {
            if (const glm::ivec2 cell = from + side;
                is_in(cells_, cell) && cells_.at(cell.x, cell.y) == pack::none &&
                cell / place_cells_a_side == seed / place_cells_a_side && has_room(cell) &&
                clearance_.is_open_between(from, cell) && covers.at(cell.x, cell.y) == cover) {
                cells_.at(cell.x, cell.y) = index;
                members.push_back(cell);
            }
        }
    }
    const glm::dvec2 centroid = sum / static_cast<double>(members.size());
    const glm::ivec2 middle = std::ranges::min(members, {}, [&](glm::ivec2 cell) {
        return glm::distance(clearance_.middle_of(cell), centroid) -
               3 * std::min<double>(clearance_[cell], ample_room);
    });
    const Length height =
        cover.first.empty() ? world.rules().start.at.z : world.level.triggers[cover.first.front()].area.centre.z;
    places_.push_back({{clearance_.middle_of(middle), to_double(height)}, cover.first, cover.second});
}

void PlaceMap::link_places() {
    for_each_around({}, cells_.size(), std::max(cells_.width, cells_.height), [&](glm::ivec2 from) {
        const PlaceIndex own = cells_.at(from.x, from.y);
        for (const glm::ivec2 side : sides) {
            const glm::ivec2 cell = from + side;
            const PlaceIndex other = is_in(cells_, cell) ? cells_.at(cell.x, cell.y) : pack::none;
            if (own != pack::none && other != pack::none && other != own &&
                clearance_.is_open_between(from, cell) && std::ranges::count(places_[own].neighbours, other) == 0) {
                places_[own].neighbours.push_back(other);
            }
        }
    });
}

bool PlaceMap::is_shut(const sim::World& world, const Door& door) {
    const std::uint32_t motion = world.level.bodies[door.body].motion;
    return world.is_active(door.body) && (motion == pack::none || world.motions[motion].wanted_shift == door.shift);
}

bool PlaceMap::is_blocked(const sim::World& world, PlaceIndex place) const {
    return std::ranges::any_of(places_[place].doors,
                               [&](std::uint32_t door) { return is_shut(world, doors_[door]); });
}

std::vector<PlaceIndex> PlaceMap::around(glm::dvec3 at, double reach) const {
    reach = std::max(reach, 0.75 * cell_size_);
    std::vector<std::pair<double, PlaceIndex>> found;
    for_each_around(clearance_.cell_of(at), cells_.size(), 1 + static_cast<int>(reach / cell_size_),
                    [&](glm::ivec2 cell) {
                        const double distance = glm::distance(clearance_.middle_of(cell), glm::dvec2(at));
                        if (cells_.at(cell.x, cell.y) != pack::none && distance <= reach) {
                            found.emplace_back(distance, cells_.at(cell.x, cell.y));
                        }
                    });
    std::ranges::sort(found);
    std::vector<PlaceIndex> places;
    std::set<PlaceIndex> seen;
    for (const auto& [distance, place] : found) {
        if (seen.insert(place).second) {
            places.push_back(place);
        }
    }
    return places;
}

PlaceIndex PlaceMap::at(glm::dvec3 at) const {
    const glm::dvec2 size = glm::dvec2(cells_.width, cells_.height) * cell_size_;
    const std::vector<PlaceIndex> places =
        around({glm::clamp(glm::dvec2(at), glm::dvec2(0), size), 0}, 3 * cell_size_);
    return places.empty() ? pack::none : places.front();
}

/// Dijkstra's algorithm outwards from the point, through rock too. Each cell carries the last wall on its way.
std::uint32_t PlaceMap::wall_before(const sim::World& world, const std::vector<bool>& from, glm::dvec3 to) const {
    const auto wall_over = [&](glm::ivec2 cell) {
        std::uint32_t wall = pack::none;
        const sim::Sweep spot(to_point(middle_of(cell)), {});
        const auto margin = to_fixed<Length>(std::max(least_room_, 0.55 * cell_size_));
        spot.for_each_near(world.level.wall_tree, margin, [&](std::size_t body) {
            if (stand_of(world, body) && sim::passes_through(world, world.level.bodies[body], spot, margin) &&
                (wall == pack::none || breaching_cost(world.level, body) > breaching_cost(world.level, wall))) {
                wall = static_cast<std::uint32_t>(body);
            }
        });
        return wall;
    };
    using Entry = std::tuple<double, int, int, std::uint32_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    Grid<std::uint8_t> is_done(cells_.size());
    for (open.emplace(0, clearance_.cell_of(to).x, clearance_.cell_of(to).y, pack::none); !open.empty();) {
        const auto [cost, x, y, last_wall] = open.top();
        open.pop();
        const PlaceIndex place = cells_.at(x, y);
        if (place != pack::none && from[place]) {
            return last_wall;
        }
        if (std::exchange(is_done.at(x, y), 1) != 0) {
            continue;
        }
        const std::uint32_t wall = place == pack::none ? wall_over({x, y}) : pack::none;
        const double step = wall != pack::none ? breaching_cost(world.level, wall) : 1;
        for (const glm::ivec2 side : sides) {
            if (const glm::ivec2 cell = glm::ivec2(x, y) + side;
                is_in(cells_, cell) && is_done.at(cell.x, cell.y) == 0) {
                open.emplace(cost + step, cell.x, cell.y, wall != pack::none ? wall : last_wall);
            }
        }
    }
    return pack::none;
}

} // namespace orrery::solve
