#include "pipeline/playtest/runs/route_clearance.h"

#include "pipeline/playtest/runs/vectors.h"
#include "runtime/sim/bodies.h"
#include "runtime/sim/ground.h"

namespace orrery {
namespace {

constexpr double endless_px = std::numeric_limits<double>::max();

/// `endless_px` if the wall is further off than `reach_px`. The search widens, as a short one reads few edges.
double distance_to_wall(const sim::World& world, const pack::Body& wall, double reach_px) {
    const Point at = sim::to_body(sim::travel_of(world, wall).now, world.craft().at);
    const double from_centre_px = glm::length(to_dvec3(at));
    if (wall.has(pack::Body::round_flag)) {
        return std::abs(from_centre_px - to_double(wall.radius));
    }
    const sim::OutlineView outline(world.level, wall.outline);
    const double most_px = std::min(reach_px, from_centre_px + to_double(wall.radius));
    for (int px = std::max(64, static_cast<int>(from_centre_px - to_double(wall.radius))); px < 2 * most_px + 64;
         px *= 2) {
        if (const std::optional<Point> nearest = outline.nearest_within(at, to_fixed<Length>(px))) {
            return glm::length(to_dvec3(*nearest - at));
        }
    }
    return endless_px;
}

} // namespace

std::optional<double> clearance_of(const sim::World& world) {
    const pack::LevelView& level = world.level;
    const Point at = world.craft().at;
    if (!level.is_orbit()) {
        return to_double(at.z - sim::surface_altitude(level, at.x, at.y));
    }
    double least_px = endless_px;
    for (std::size_t planet = 0; planet < level.planets.size(); ++planet) {
        least_px = std::min(least_px, glm::length(to_dvec3(world.centre_of(planet) - at)) -
                                          to_double(level.planets[planet].radius));
    }
    for (std::size_t body = 0; body < level.bodies.size(); ++body) {
        if (level.bodies[body].has(pack::Body::solid_flag) && world.is_active(body)) {
            least_px = std::min(least_px, distance_to_wall(world, level.bodies[body], least_px));
        }
    }
    return least_px < endless_px ? std::optional(least_px) : std::nullopt;
}

} // namespace orrery
