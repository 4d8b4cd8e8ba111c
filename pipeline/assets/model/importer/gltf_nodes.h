#pragma once

#include "pipeline/assets/model/importer/gltf_data.h"

namespace orrery::importer {

/// Where a file's nodes stand.
struct GltfNodes {
    std::vector<glm::dmat4> transforms; ///< Covers every node, as a joint may lie outside the scene.
    std::vector<int> shown;             ///< The default scene's nodes that are not hidden.
};

/// Each list holds one part of many transforms, end to end. A list too short for `index` has no effect.
glm::dmat4 gltf_transform(std::span<const double> shifts, std::span<const double> turns,
                          std::span<const double> scales, std::size_t index);

/// From the node to its parent, at rest.
glm::dmat4 gltf_node_transform(const tinygltf::Node& node);

GltfNodes place_gltf_nodes(const tinygltf::Model& file);

/// The transforms from the node's mesh to the node: one, unless EXT_mesh_gpu_instancing gives several.
std::vector<glm::dmat4> gltf_instances(const tinygltf::Model& file, const tinygltf::Node& node);

/// Each joint's transform from the mesh's bind pose to the scene.
std::vector<glm::dmat4> gltf_joints(const tinygltf::Model& file, int skin, const GltfNodes& nodes);

} // namespace orrery::importer
