#pragma once

#include "formats/base/colour.h"
#include "formats/io/buffer.h"

#include <glm/vec3.hpp>

#include <array>

namespace orrery {

/// Right-handed with y up, and front faces counter-clockwise, as in glTF and OBJ.
struct Mesh {
    std::vector<glm::vec3> positions_m;
    std::vector<glm::vec3> normals; ///< One for each position.
    std::vector<Rgba> colours;      ///< One for each position.
    std::vector<std::array<std::uint32_t, 3>> triangles;
};

struct Bounds {
    glm::vec3 low;
    glm::vec3 high;
};

Bounds bounds_of(const Mesh& mesh);

Bytes encode_obj(const Mesh& mesh);
Bytes encode_glb(const Mesh& mesh);

} // namespace orrery
