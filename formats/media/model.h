#pragma once

#include "formats/media/image.h"
#include "formats/media/mesh.h"

#include <glm/common.hpp>
#include <glm/mat4x3.hpp>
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
    bool is_blended = false; ///< What lies behind shows through, by `opacity` times the texture's alpha.
    float opacity = 1;
    std::size_t node = 0; ///< What moves the part in a clip. Node 0 stands still.
};

inline constexpr int clip_frames_per_second = 60;
inline constexpr std::size_t most_model_nodes = 256;

/// An animation of a model's nodes.
struct ModelClip {
    std::string name;
    /// Frame by frame, a transform for each node, from where its parts rest to where they are.
    std::vector<glm::mat4x3> poses;
};

/// A whole scene at rest, with its nodes' transforms applied. A model has at least one triangle, and no empty part.
struct Model {
    std::vector<ModelPart> parts;
    std::vector<Image> textures;
    std::size_t node_count = 1;
    std::vector<ModelClip> clips; ///< The game plays the first.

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
