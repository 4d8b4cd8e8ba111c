#include "pipeline/console/mesh_triangles.h"

#include "runtime/land/aircraft_shape.h"

#include <algorithm>
#include <tuple>

namespace orrery {
namespace {

glm::dvec3 from_tmd(psx::TmdVector vector) {
    return {vector.x, vector.y, vector.z};
}

/// A model's light is baked in and the model turns, so the light comes from above.
double light_on(glm::dvec3 normal) {
    constexpr double ambient = 0.72;
    constexpr double direct = 0.4;
    const glm::dvec3 to_light(0.35, -0.9, -0.25);
    return ambient + direct * glm::dot(normal / std::max(1e-9, glm::length(normal)), to_light);
}

MeshCorner corner_of(const psx::TmdObject& object, const psx::TmdPrimitive& primitive, const psx::TmdLayout& layout,
                     std::size_t index) {
    const psx::TmdCorner& tmd_corner = primitive.corners[index];
    const auto [red, green, blue] = primitive.corners[index < layout.colours ? index : 0].colour;
    glm::dvec3 colour = layout.colours > 0 ? glm::dvec3(red, green, blue) : glm::dvec3(psx::tmd_neutral_brightness);
    if (layout.normals > 0) {
        colour *=
            light_on(from_tmd(object.normals.at(primitive.corners[index < layout.normals ? index : 0].normal)));
    }
    return {from_tmd(object.vertices.at(tmd_corner.vertex)), colour,
            static_cast<std::uint32_t>(tmd_corner.u | tmd_corner.v << 8)};
}

/// Whether two of the corners may round to one vertex.
bool is_sliver(const std::array<MeshCorner, 3>& corners) {
    constexpr double least_side = 0.5;
    const auto& [first, second, third] = corners;
    return std::min({glm::distance(first.at, second.at), glm::distance(first.at, third.at),
                     glm::distance(second.at, third.at)}) <= least_side;
}

} // namespace

std::vector<TmdTriangle> triangles_in_tmd(ByteView file) {
    Diagnostics ignored;
    std::vector<TmdTriangle> triangles;
    const psx::Tmd tmd = psx::read_tmd(file, Reporter(ignored, "")).value_or(psx::Tmd{});
    for (std::size_t number = 0; number < tmd.size(); ++number) {
        const psx::TmdObject& object = tmd[number];
        for (const psx::TmdPrimitive& primitive : object.primitives) {
            const psx::TmdLayout layout = psx::layout_of(primitive.mode, primitive.flag).value();
            const auto corner = [&](std::size_t index) { return corner_of(object, primitive, layout, index); };
            if (layout.vertices >= 3) {
                triangles.push_back({{corner(0), corner(1), corner(2)}, primitive, number});
            }
            if (layout.vertices == 4) {
                triangles.push_back({{corner(1), corner(3), corner(2)}, primitive, number});
            }
        }
    }
    return triangles;
}

std::vector<TmdTriangle> aircraft_triangles() {
    constexpr double full_paint = 235; // Out of 255.

    std::vector<TmdTriangle> triangles;
    for (const land::Facet& facet : land::aircraft_right_half()) {
        for (const double side : {1, -1}) {
            TmdTriangle& triangle =
                triangles.emplace_back(TmdTriangle{.source = {.flag = psx::tmd_flag::two_sided}});
            std::ranges::transform(facet.corners, triangle.corners.begin(),
                                   [side](glm::dvec3 at) { return MeshCorner{{side * at.x, -at.z, at.y}}; });
            auto& [first, second, third] = triangle.corners;
            const glm::dvec3 normal = glm::cross(second.at - first.at, third.at - first.at);
            first.colour = second.colour = third.colour =
                glm::dvec3(facet.paint) * full_paint * light_on(normal.y < 0 ? normal : -normal);
        }
    }
    return triangles;
}

std::vector<TmdTriangle> part_above(const TmdTriangle& triangle, double floor) {
    std::vector<MeshCorner> outline;
    for (std::size_t index = 0; index < 3; ++index) {
        const MeshCorner& from = triangle.corners[index];
        const MeshCorner& to = triangle.corners[(index + 1) % 3];
        if (from.at.y < floor) {
            outline.push_back(from);
        }
        if ((from.at.y < floor) != (to.at.y < floor)) {
            const auto& [dry, wet] = from.at.y < floor ? std::tie(from, to) : std::tie(to, from);
            const double share = (floor - dry.at.y) / (wet.at.y - dry.at.y);
            outline.push_back({glm::mix(dry.at, wet.at, share), glm::mix(dry.colour, wet.colour, share)});
        }
    }
    std::vector<TmdTriangle> parts;
    for (std::size_t index = 2; index < outline.size(); ++index) {
        const std::array corners{outline[0], outline[index - 1], outline[index]};
        if (!is_sliver(corners)) {
            parts.push_back({corners, triangle.source});
        }
    }
    return parts;
}

} // namespace orrery
