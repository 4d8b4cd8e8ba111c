#pragma once

#include "formats/media/image.h"
#include "formats/media/mesh.h"

#include <glm/common.hpp>
#include <glm/vec2.hpp>

namespace orrery {

/// The triangles of one material. The colour comes from the mesh's colours, or from the texture if there is one.
struct ModelPart {
    Mesh mesh;
    /// One for each position if it has a texture. 0, 0 is the top left, and they repeat.
    std::vector<glm::vec2> uvs;
    std::optional<std::size_t> texture;
    bool is_two_sided = false;
    bool is_unlit = false;
};

/// A whole scene with its nodes' transforms applied. A model has at least one triangle, and no empty part.
struct Model {
    std::vector<ModelPart> parts;
    std::vector<Image> textures;

    std::size_t triangle_count() const {
        std::size_t count = 0;
        for (const ModelPart& part : parts) {
            count += part.mesh.triangles.size();
        }
        return count;
    }

    Bounds bounds() const {
        Bounds whole = bounds_of(parts.at(0).mesh);
        for (const ModelPart& part : parts) {
            const Bounds part_bounds = bounds_of(part.mesh);
            whole = {glm::min(whole.low, part_bounds.low), glm::max(whole.high, part_bounds.high)};
        }
        return whole;
    }
};

} // namespace orrery
