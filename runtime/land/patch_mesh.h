#pragma once

#include "runtime/land/quadtree.h"

namespace orrery::land {

struct GroundVertex {
    glm::vec3 offset_m; ///< From the eye.
    glm::vec2 share;    ///< The place in the footprint, from 0 to 1.
    float is_wall;
};

struct GroundMesh {
    std::vector<GroundVertex> vertices;
    std::vector<std::uint32_t> indices; ///< Three for each triangle, counter-clockwise on a map.
};

/// The triangles of some patches, with no crack between them. Along the relief's border, walls go down to
/// `wall_foot_m`.
GroundMesh mesh_of(const Relief& relief, std::span<const Patch> patches, glm::dvec3 eye_m, float wall_foot_m);

} // namespace orrery::land
