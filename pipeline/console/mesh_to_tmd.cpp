#include "pipeline/console/mesh_to_tmd.h"

#include <glm/glm.hpp>

#include <unordered_map>

namespace orrery {
namespace {

psx::TmdVector to_console_axes(glm::dvec3 vector) {
    const glm::i16vec3 rounded(glm::clamp<3, double>(glm::round(vector), -INT16_MAX, INT16_MAX));
    return {rounded.x, static_cast<std::int16_t>(-rounded.y), static_cast<std::int16_t>(-rounded.z)};
}

} // namespace

TmdFrame fitted_frame(const Mesh& mesh) {
    const Bounds bounds = bounds_of(mesh);
    const glm::dvec3 origin = glm::dvec3(bounds.low + bounds.high) * glm::dvec3(0.5, 0, 0.5);
    const glm::dvec3 reach =
        glm::max(glm::abs(glm::dvec3(bounds.low) - origin), glm::abs(glm::dvec3(bounds.high) - origin));
    return {origin, INT16_MAX / std::max({reach.x, reach.y, reach.z})};
}

psx::Tmd mesh_to_tmd(const Mesh& mesh, const TmdFrame& frame, bool is_lit) {
    constexpr std::uint8_t gouraud_triangle = psx::tmd_mode::polygon | psx::tmd_mode::gouraud;
    const psx::TmdPrimitive blank =
        is_lit ? psx::TmdPrimitive{.mode = gouraud_triangle, .flag = psx::tmd_flag::gradation}
               : psx::TmdPrimitive{.mode = gouraud_triangle | psx::tmd_mode::raw_brightness,
                                   .flag = psx::tmd_flag::unlit};
    psx::Tmd tmd(1);
    std::unordered_map<std::uint32_t, std::uint16_t> index_in_object;
    const auto corner_for = [&](std::uint32_t vertex) {
        psx::TmdObject& object = tmd.back();
        const auto [entry, is_new] = index_in_object.emplace(vertex, object.vertices.size());
        if (is_new) {
            object.vertices.push_back(
                to_console_axes((glm::dvec3(mesh.positions_m[vertex]) - frame.origin_m) * frame.units_per_metre));
        }
        if (is_new && is_lit) {
            object.normals.push_back(
                to_console_axes(glm::dvec3(mesh.normals[vertex]) * double{psx::tmd_unit_normal}));
        }
        const Rgba colour = mesh.colours[vertex];
        return psx::TmdCorner{.vertex = entry->second,
                              .normal = is_lit ? entry->second : std::uint16_t{0},
                              .colour = {colour.r, colour.g, colour.b}};
    };
    for (const auto& [first, second, third] : mesh.triangles) {
        if (tmd.back().vertices.size() + 3 > UINT16_MAX) {
            tmd.emplace_back();
            index_in_object.clear();
        }
        psx::TmdPrimitive primitive = blank;
        primitive.corners = {corner_for(first), corner_for(third),
                             corner_for(second)}; // The console's front is clockwise.
        tmd.back().primitives.push_back(primitive);
    }
    return tmd;
}

} // namespace orrery
