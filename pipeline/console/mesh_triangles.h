#pragma once

#include "formats/psx/tmd.h"

#include <glm/glm.hpp>

/// Loose triangles with their light baked in, in a TMD's axes, where y is down.
namespace orrery {

struct MeshCorner {
    glm::dvec3 at{};
    glm::dvec3 colour{};     ///< Out of 255.
    std::uint32_t texel = 0; ///< As the GPU takes it: u, and then v.
};

struct TmdTriangle {
    std::array<MeshCorner, 3> corners;
    psx::TmdPrimitive source;
    std::size_t object = 0;

    bool is_textured() const { return (source.mode & psx::tmd_mode::textured) != 0; }
};

/// A quad gives two. There are none if the file is no TMD.
std::vector<TmdTriangle> triangles_in_tmd(ByteView file);

/// The built-in aircraft.
std::vector<TmdTriangle> aircraft_triangles();

/// Clips a triangle to y <= `floor`, which is the part above the sea.
std::vector<TmdTriangle> part_above(const TmdTriangle& triangle, double floor);

} // namespace orrery
