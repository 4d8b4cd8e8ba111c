#pragma once

#include "pipeline/assets/model/importer/gltf_nodes.h"

namespace orrery::importer {

/// Gives the builder the file's animations of nodes. Returns the model's node for each of the file's nodes whose
/// mesh they move. Animations that are damaged or past a limit are left out, with a warning.
std::map<int, std::size_t> read_gltf_clips(const tinygltf::Model& file, const GltfNodes& nodes,
                                           ModelBuilder& builder);

} // namespace orrery::importer
