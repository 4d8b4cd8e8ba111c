#pragma once

#include "formats/media/mesh.h"
#include "pipeline/assets/terrain/shading.h"
#include "pipeline/assets/tin/tin.h"

namespace orrery {

/// Suits the console's far view.
inline constexpr int default_tmd_triangles = 2'048;

struct TerrainMesh {
    Mesh mesh;                    ///< Unlit. x is east, y is up and z is south, from the first sample.
    std::vector<glm::vec3> light; ///< On each vertex.
    std::vector<glm::vec4> cover; ///< The surfaces around each vertex, in the order of `pack::Surface`.
};

/// Uses every sample if the budget allows, split as the simulation splits its cells. Otherwise fits a TIN.
Tin triangulate(const Grid<float>& altitudes_m, int most_triangles);

/// `tin` was fitted to a grid of `samples` with the same footprint as `relief`, which gives the surfaces and the
/// light. The mesh is not turned by the footprint's heading, but its light is.
TerrainMesh terrain_mesh(const Tin& tin, Size samples, const land::Relief& relief, const Shading& shading);

} // namespace orrery
