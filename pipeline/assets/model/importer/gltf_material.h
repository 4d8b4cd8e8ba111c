#pragma once

#include "pipeline/assets/model/importer/gltf_data.h"

namespace orrery::importer {

struct GltfMaterial {
    Surface surface;
    glm::dvec3 linear_colour{1}; ///< The vertices' colour. White if the texture has been tinted instead.
    std::string uv_attribute;
    glm::dmat3 uv_transform{1};
};

/// The primitive's base colour and its texture, which is left out if the primitive has no UVs for it.
GltfMaterial gltf_material(const tinygltf::Model& file, const tinygltf::Primitive& primitive,
                           ModelBuilder& builder);

} // namespace orrery::importer
