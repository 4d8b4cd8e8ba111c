#pragma once

#include "pipeline/assets/model/importer/gltf_data.h"

/// These leave the file as it would be with no compression, so the rest of the reader knows nothing of that.
namespace orrery::importer {

void unpack_meshopt_views(tinygltf::Model& file);

/// It does nothing to a primitive that has no Draco data.
void unpack_draco_primitive(tinygltf::Model& file, tinygltf::Primitive& primitive);

} // namespace orrery::importer
