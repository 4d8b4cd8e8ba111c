#include "pipeline/console/mesh_to_tmd.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace orrery {
namespace {

/// Halves the triangles across their longer side, again and again.
void cut_into_chunks(const Mesh& mesh, std::span<std::uint32_t> triangles,
                     std::vector<std::span<std::uint32_t>>& chunks) {
    if (triangles.size() <= chunk_triangles) {
        std::ranges::sort(triangles);
        chunks.push_back(triangles);
        return;
    }
    const auto corner_sum = [&mesh](std::uint32_t triangle) {
        const auto& [first, second, third] = mesh.triangles[triangle];
        return mesh.positions_m[first] + mesh.positions_m[second] + mesh.positions_m[third];
    };
    Bounds bounds{corner_sum(triangles.front()), corner_sum(triangles.front())};
    for (const std::uint32_t triangle : triangles) {
        bounds = {glm::min(bounds.low, corner_sum(triangle)), glm::max(bounds.high, corner_sum(triangle))};
    }
    const int axis = bounds.high.x - bounds.low.x > bounds.high.z - bounds.low.z ? 0 : 2;
    const std::size_t half = triangles.size() / 2;
    std::ranges::nth_element(
        triangles, triangles.begin() + static_cast<std::ptrdiff_t>(half), {},
        [&](std::uint32_t triangle) { return std::pair(corner_sum(triangle)[axis], triangle); });
    cut_into_chunks(mesh, triangles.first(half), chunks);
    cut_into_chunks(mesh, triangles.subspan(half), chunks);
}

psx::TmdObject chunk_to_object(const Mesh& mesh, std::span<const std::uint32_t> triangles, const TmdFrame& frame,
                               const PrimitiveStyle& style) {
    psx::TmdObject object;
    std::unordered_map<std::uint32_t, std::uint16_t> index_in_object;
    for (const std::uint32_t triangle : triangles) {
        psx::TmdPrimitive primitive = style(triangle);
        const bool is_lit = (primitive.flag & psx::tmd_flag::unlit) == 0;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const std::uint32_t vertex = mesh.triangles[triangle][corner];
            const auto [entry, is_new] = index_in_object.emplace(vertex, object.vertices.size());
            if (is_new) {
                object.vertices.push_back(to_console_axes((glm::dvec3(mesh.positions_m[vertex]) - frame.origin_m) *
                                                          frame.units_per_metre));
            }
            if (is_new && is_lit) {
                object.normals.push_back(
                    to_console_axes(glm::dvec3(mesh.normals[vertex]) * double{psx::tmd_unit_normal}));
            }
            primitive.corners[corner].vertex = entry->second;
            primitive.corners[corner].normal = is_lit ? entry->second : std::uint16_t{0};
        }
        std::swap(primitive.corners[1], primitive.corners[2]); // The console's front is clockwise.
        object.primitives.push_back(primitive);
    }
    return object;
}

} // namespace

psx::TmdVector to_console_axes(glm::dvec3 vector) {
    const glm::i16vec3 rounded(glm::clamp<3, double>(glm::round(vector), -INT16_MAX, INT16_MAX));
    return {rounded.x, static_cast<std::int16_t>(-rounded.y), static_cast<std::int16_t>(-rounded.z)};
}

TmdFrame fitted_frame(const Mesh& mesh) {
    const Bounds bounds = bounds_of(mesh);
    const glm::dvec3 origin = glm::dvec3(bounds.low + bounds.high) * glm::dvec3(0.5, 0, 0.5);
    const glm::dvec3 reach =
        glm::max(glm::abs(glm::dvec3(bounds.low) - origin), glm::abs(glm::dvec3(bounds.high) - origin));
    return {origin, INT16_MAX / std::max({reach.x, reach.y, reach.z})};
}

psx::Tmd mesh_to_tmd(const Mesh& mesh, const TmdFrame& frame, const PrimitiveStyle& style) {
    std::vector<std::uint32_t> triangles(mesh.triangles.size());
    std::iota(triangles.begin(), triangles.end(), 0U);
    std::vector<std::span<std::uint32_t>> chunks;
    cut_into_chunks(mesh, triangles, chunks);
    psx::Tmd tmd;
    for (const std::span<const std::uint32_t> chunk : chunks) {
        tmd.push_back(chunk_to_object(mesh, chunk, frame, style));
    }
    return tmd;
}

} // namespace orrery
