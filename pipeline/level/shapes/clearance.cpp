#include "pipeline/level/shapes/clearance.h"

#include "pipeline/level/shapes/plane.h"
#include "runtime/sim/outline.h"

namespace orrery {
namespace {

/// Finds the nearest point of any outline for each cell. The cells beside an outline measure it, and two passes
/// hand their points on to the others.
class NearestPoints {
public:
    NearestPoints(const ClearanceMap& map, double cell_px)
        : map_(map), cell_px_(cell_px), points_(map.cells().size(), glm::dvec2(-1e9)) {}

    void add_line(glm::dvec2 from, glm::dvec2 to) {
        const int steps = 1 + static_cast<int>(glm::distance(from, to) / cell_px_);
        for (int step = 0; step <= steps; ++step) {
            for_each_around(
                map_.cell_of(glm::mix(from, to, static_cast<double>(step) / steps)), points_.size(), 1,
                [&](glm::ivec2 cell) { offer(cell, geometry::nearest_on_line(from, to, map_.middle_of(cell))); });
        }
    }

    void spread() {
        const int count = points_.width * points_.height;
        for (int step = 0; step < 2 * count; ++step) {
            const int index = step < count ? step : 2 * count - 1 - step;
            const glm::ivec2 cell(index % points_.width, index / points_.width);
            for_each_around(cell, points_.size(), 1,
                            [&](glm::ivec2 other) { offer(cell, points_.at(other.x, other.y)); });
        }
    }

    double distance_at(glm::ivec2 cell) const {
        return glm::distance(points_.at(cell.x, cell.y), map_.middle_of(cell));
    }

private:
    void offer(glm::ivec2 cell, glm::dvec2 point) {
        const glm::dvec2 offered = point - map_.middle_of(cell);
        const glm::dvec2 held = points_.at(cell.x, cell.y) - map_.middle_of(cell);
        if (glm::dot(offered, offered) < glm::dot(held, held)) {
            points_.at(cell.x, cell.y) = point;
        }
    }

    const ClearanceMap& map_;
    double cell_px_;
    Grid<glm::dvec2> points_;
};

std::vector<pack::Sphere> round_scenery_of(const pack::LevelView& level,
                                           std::span<const std::optional<Point>> stands) {
    std::vector<pack::Sphere> circles(level.solids.begin(), level.solids.end());
    for (const pack::Planet& planet : level.planets.first(level.fixed_planet_count())) {
        circles.push_back({planet.centre(), planet.radius});
    }
    for (std::size_t body = 0; body < stands.size(); ++body) {
        if (stands[body] && level.bodies[body].has(pack::Body::round_flag)) {
            circles.push_back({*stands[body], level.bodies[body].radius});
        }
    }
    return circles;
}

} // namespace

bool is_barrier(const pack::LevelView& level, std::size_t body) {
    const pack::Body& shape = level.bodies[body];
    const bool moves = shape.motion != pack::none && (level.motions[shape.motion].leg_count > 1 ||
                                                      level.motions[shape.motion].spin_per_tick.raw != 0);
    return shape.has(pack::Body::solid_flag) && !moves &&
           (shape.hull == pack::none || level.rules->ship.weapon.life_ticks == 0);
}

std::optional<Point> stand_of(const sim::World& world, std::size_t body) {
    const pack::Body& shape = world.level.bodies[body];
    if (!is_barrier(world.level, body) || !world.is_active(body)) {
        return std::nullopt;
    }
    return shape.motion != pack::none ? shape.at + world.motions[shape.motion].wanted_shift : shape.at;
}

ClearanceMap::ClearanceMap(const pack::LevelView& level, double cell_px, const Stands& stands)
    : cell_px_(cell_px),
      cells_({static_cast<int>(std::ceil(to_double(level.rules->width) / cell_px)),
              static_cast<int>(std::ceil(to_double(level.rules->height) / cell_px))},
             most_px) {
    if (!level.is_orbit()) {
        return;
    }
    std::vector<std::optional<Point>> places;
    const auto is_polygon = [&](std::size_t body) {
        return places[body] && !level.bodies[body].has(pack::Body::round_flag);
    };
    NearestPoints nearest(*this, cell_px);
    for (std::size_t body = 0; body < level.bodies.size(); ++body) {
        places.push_back(level.bodies[body].has(pack::Body::solid_flag) ? stands(body) : std::nullopt);
        const pack::Outline outline =
            is_polygon(body) ? level.outlines[level.bodies[body].outline] : pack::Outline{};
        for (const pack::Edge& edge : level.edges.subspan(outline.first_edge, outline.edge_count)) {
            nearest.add_line(to_dvec2(*places[body] + edge.from.point()),
                             to_dvec2(*places[body] + edge.to.point()));
        }
    }
    nearest.spread();

    for_each_around({}, cells_.size(), std::max(cells_.width, cells_.height), [&](glm::ivec2 cell) {
        const Point middle = to_flat_point(middle_of(cell)).point();
        float& clearance = cells_.at(cell.x, cell.y) =
            std::min(most_px, static_cast<float>(nearest.distance_at(cell)));
        sim::Sweep(middle, {}).for_each_near(level.wall_tree, {}, [&](std::size_t index) {
            if (is_polygon(index) &&
                sim::OutlineView(level, level.bodies[index].outline).contains(middle - *places[index])) {
                clearance = 0;
            }
        });
    });
    for (const pack::Sphere& circle : round_scenery_of(level, places)) {
        const glm::dvec2 centre = to_dvec2(circle.centre);
        const double radius = to_double(circle.radius);
        for_each_around(cell_of(centre), cells_.size(), 1 + static_cast<int>((radius + most_px) / cell_px),
                        [&](glm::ivec2 cell) {
                            const auto gap = static_cast<float>(glm::distance(middle_of(cell), centre) - radius);
                            cells_.at(cell.x, cell.y) = std::clamp(gap, 0.0F, cells_.at(cell.x, cell.y));
                        });
    }
}

glm::ivec2 ClearanceMap::cell_of(glm::dvec2 at) const {
    return glm::clamp(glm::ivec2(at / cell_px_), glm::ivec2(0), glm::ivec2(cells_.width - 1, cells_.height - 1));
}

double ClearanceMap::at(glm::dvec2 place) const {
    const glm::dvec2 in_cells = place / cell_px_ - 0.5;
    const glm::ivec2 cell(glm::floor(in_cells));
    const glm::dvec2 share = in_cells - glm::dvec2(cell);
    const auto along_row = [&](int y) {
        return glm::mix(double{cells_.clamped_at(cell.x, y)}, double{cells_.clamped_at(cell.x + 1, y)}, share.x);
    };
    return glm::mix(along_row(cell.y), along_row(cell.y + 1), share.y);
}

bool ClearanceMap::is_open_between(glm::ivec2 one, glm::ivec2 other) const {
    const double apart_px = cell_px_ * (one.x != other.x && one.y != other.y ? 1.42 : 1.01);
    return std::min((*this)[one], (*this)[other]) > 0 && (*this)[one] + (*this)[other] > apart_px;
}

double ClearanceMap::free_way(glm::dvec2 from, glm::dvec2 way, double radius_px, double limit_px) const {
    // A thin wall leaves up to half a cell of clearance where it lies, so a smaller circle could pass it.
    const double least_px = std::max(radius_px, 0.55 * cell_px_);
    const double shortest_stride_px = cell_px_ / 3;
    double gone = shortest_stride_px;
    while (gone < limit_px) {
        const double room = at(from + way * gone) - least_px;
        if (room < 0) {
            return gone - shortest_stride_px;
        }
        gone += std::max(room, shortest_stride_px);
    }
    return limit_px;
}

} // namespace orrery
