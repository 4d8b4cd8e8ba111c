#pragma once

#include "pipeline/assets/model/importer/fbx_nodes.h"
#include "pipeline/assets/model/importer/source_mesh.h"

namespace orrery::importer {

/// A geometry's control points, with its blend shapes applied at their weights.
struct FbxPoints {
    std::vector<glm::dvec3> positions;
    bool are_morphed = false;
};

FbxPoints fbx_points(const FbxObject& geometry);

/// Nothing if the geometry has no skin.
std::optional<Skin> fbx_skin(const FbxObject& model, const FbxObject& geometry, const FbxNodes& nodes);

} // namespace orrery::importer
