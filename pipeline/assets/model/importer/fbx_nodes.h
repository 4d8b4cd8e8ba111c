#pragma once

#include "pipeline/assets/model/importer/fbx_scene.h"

namespace orrery::importer {

/// Where the scene's models stand, in the file's axes and unit.
struct FbxNodes {
    std::map<const FbxObject*, glm::dmat4> transforms;
    std::vector<const FbxObject*> shown; ///< Each comes before its children.
};

FbxNodes place_fbx_nodes(const FbxScene& scene);

/// The transform from a model's geometry to the model, which children do not inherit.
glm::dmat4 fbx_geometry_transform(const FbxObject& model);

} // namespace orrery::importer
