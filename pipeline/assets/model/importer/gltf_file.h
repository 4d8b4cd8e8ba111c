#pragma once

#include "pipeline/assets/model/importer/gltf_data.h"

namespace orrery::importer {

/// A .gltf or a .glb, with its buffers. Nothing if it is glTF 1, which shares little but the name.
std::optional<tinygltf::Model> parse_gltf(ByteView bytes, ModelFolder& folder);

} // namespace orrery::importer
