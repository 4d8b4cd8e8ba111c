#pragma once

#include "formats/media/mesh.h"
#include "formats/psx/tmd.h"

#include <functional>

namespace orrery {

/// A mesh's point p is at (p - origin) * units_per_metre in the TMD, with y and z negated.
struct TmdFrame {
    glm::dvec3 origin_m{};
    double units_per_metre = 1;
};

/// Rounds, clamps to an int16, and negates y and z.
psx::TmdVector to_console_axes(glm::dvec3 vector);

/// Centres the mesh in x and z, keeps y = 0 where it is, and takes the largest scale that fits an int16.
TmdFrame fitted_frame(const Mesh& mesh);

/// A primitive for one of the mesh's triangles, with all but its vertices and normals. The corners are in the
/// mesh's order.
using PrimitiveStyle = std::function<psx::TmdPrimitive(std::uint32_t triangle)>;

/// An object for each chunk of at most `chunk_triangles` neighbouring triangles, so that each can be culled. All
/// are in the one frame, whose scale is at most the fitted one.
psx::Tmd mesh_to_tmd(const Mesh& mesh, const TmdFrame& frame, const PrimitiveStyle& style);
inline constexpr std::size_t chunk_triangles = 128;

} // namespace orrery
