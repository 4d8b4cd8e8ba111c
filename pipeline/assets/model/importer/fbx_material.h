#pragma once

#include "pipeline/assets/model/importer/fbx_scene.h"
#include "pipeline/assets/model/importer/model_builder.h"
#include "pipeline/assets/model/importer/paint.h"

namespace orrery::importer {

/// The name of the UVs that the material's texture asks for. The material may be null.
std::string_view fbx_uv_set(const FbxObject* material);

Paint fbx_paint(const FbxScene& scene, const FbxObject* material, bool has_uvs, ModelBuilder& builder);

} // namespace orrery::importer
