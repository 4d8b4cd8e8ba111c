#include "pipeline/playtest/plan/body_aims.h"

#include "formats/geometry/outline.h"
#include "runtime/sim/forces.h"
#include "runtime/things/things.h"

namespace orrery::solve {
namespace {

bool has_room_for_ship(const sim::World& world, glm::dvec3 at) {
    const Point place = to_point(at);
    sim::Overlap overlap{sim::Sweep(place, {}), world.rules().ship.radius, place, {}};
    things::push_out(world, overlap);
    return !overlap.was_pushed && !overlap.is_buried && std::min(at.x, at.y) >= 0 &&
           place.x <= world.rules().width && place.y <= world.rules().height;
}

struct Side {
    glm::dvec3 from;
    glm::dvec3 to;
    Direction normal;
};

std::vector<Side> sides_of(const pack::LevelView& level, const pack::Body& body) {
    std::vector<Side> sides;
    const pack::Outline outline = body.outline != pack::none ? level.outlines[body.outline] : pack::Outline{};
    for (const pack::Edge& edge : level.edges.subspan(outline.first_edge, outline.edge_count)) {
        sides.push_back(
            {to_dvec3(edge.from.point()), to_dvec3(edge.to.point()), {edge.normal_x, edge.normal_y, {}}});
    }
    return sides;
}

/// Higher is better: open above, facing against the pull, and far from the side's ends.
double merit_of(const sim::World& world, const Aim& landing, double margin_px) {
    const double ship_px = to_double(world.rules().ship.radius);
    const glm::dvec3 pull = to_dvec3(sim::forces_at(world, to_point(landing.at + landing.up * ship_px)).pull);
    const double facing = glm::length(pull) > 1 ? -glm::dot(glm::normalize(pull), landing.up) : 0;
    double merit = 3 * facing + std::min(margin_px / (4 * ship_px), 1.0);
    for (const double height : {1.2, 2.5, 4.0}) {
        merit -=
            has_room_for_ship(world, landing.at + landing.up * (height * ship_px)) ? 0 : 20 / (height * height);
    }
    return merit;
}

} // namespace

Aim aim_into(const sim::World& world, std::uint32_t body, Aim::Kind kind) {
    constexpr std::size_t most_triangles_tried = 32;
    const pack::Body& shape = world.level.bodies[body];
    Aim best{.kind = kind, .radius = to_double(shape.radius), .body = body};
    best.follow(world);
    if (shape.has(pack::Body::round_flag)) {
        return best;
    }
    // The aim is the widest circle in any of the polygon's triangles.
    const pack::Outline& outline = world.level.outlines[shape.outline];
    std::vector<Aim> circles;
    for (const pack::Triangle& triangle :
         world.level[pack::level_section::triangles].subspan(outline.first_triangle, outline.triangle_count)) {
        const auto corner = [&](std::size_t index) {
            return to_dvec3(world.level.edges[triangle[index]].from.point());
        };
        const glm::dvec3 sides(glm::distance(corner(1), corner(2)), glm::distance(corner(2), corner(0)),
                               glm::distance(corner(0), corner(1)));
        const double perimeter = sides.x + sides.y + sides.z;
        circles.push_back(
            {.kind = kind,
             .radius = geometry::cross(corner(1) - corner(0), corner(2) - corner(0)) / perimeter,
             .body = body,
             .on_body = to_point((corner(0) * sides.x + corner(1) * sides.y + corner(2) * sides.z) / perimeter)});
    }
    std::ranges::stable_sort(circles, std::greater(), &Aim::radius);
    if (sim::contains(world, shape, to_point(best.at))) {
        best.radius = circles.empty() ? 0 : circles.front().radius / 2;
        circles.insert(circles.begin(), best);
    }
    circles.resize(std::min(circles.size(), most_triangles_tried));
    for (Aim& circle : circles) {
        circle.follow(world);
        if (has_room_for_ship(world, circle.at)) {
            return circle;
        }
    }
    return circles.empty() ? best : circles.front();
}

std::vector<Aim> landings_on(const sim::World& world, std::uint32_t body) {
    constexpr double nearly_as_good = 0.5;
    std::vector<std::pair<double, Aim>> tried;
    for (const Side& side : sides_of(world.level, world.level.bodies[body])) {
        for (const double share : {0.5, 0.3, 0.7, 0.15, 0.85}) {
            Aim landing{.kind = Aim::Kind::Pad,
                        .body = body,
                        .on_body = to_point(glm::mix(side.from, side.to, share)),
                        .up_on_body = heading_of(side.normal)};
            landing.follow(world);
            tried.emplace_back(
                merit_of(world, landing, std::min(share, 1 - share) * glm::distance(side.from, side.to)), landing);
        }
    }
    std::ranges::stable_sort(tried, std::greater(), &std::pair<double, Aim>::first);
    std::vector<Aim> landings;
    for (const auto& [merit, landing] : tried) {
        const bool faces_another_way = std::ranges::all_of(
            landings, [&landing](const Aim& kept) { return glm::dot(kept.up, landing.up) < 0; });
        if (merit > tried.front().first - nearly_as_good && faces_another_way) {
            landings.push_back(landing);
        }
    }
    return landings.empty() ? std::vector{aim_into(world, body, Aim::Kind::Pad)} : landings;
}

} // namespace orrery::solve
