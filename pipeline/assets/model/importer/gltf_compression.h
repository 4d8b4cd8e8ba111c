#pragma once

#include "pipeline/assets/model/importer/gltf_data.h"

/// These decompress the file in place, so the rest of the reader knows nothing of compression.
namespace orrery::importer {

void unpack_meshopt_views(tinygltf::Model& file);

/// Does nothing to a primitive that has no Draco data.
void unpack_draco_primitive(tinygltf::Model& file, tinygltf::Primitive& primitive);

} // namespace orrery::importer
