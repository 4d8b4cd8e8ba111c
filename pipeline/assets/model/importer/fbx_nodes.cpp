// The formulas are those of "Computing transformation matrices", in the FBX SDK's manual.

#include "pipeline/assets/model/importer/fbx_nodes.h"

#include <glm/gtc/matrix_transform.hpp>

#include <set>

namespace orrery::importer {
namespace {

glm::dmat4 fbx_shift(glm::dvec3 offset) {
    return glm::translate(glm::dmat4(1), offset);
}

/// `order` names the axes, from the one that is turned about first.
glm::dmat4 fbx_turn(glm::dvec3 degrees, std::string_view order = "xyz") {
    glm::dmat4 turn(1);
    for (const char letter : order) {
        const int axis = letter - 'x';
        turn = glm::rotate(glm::dmat4(1), glm::radians(degrees[axis]), glm::dmat3(1)[axis]) * turn;
    }
    return turn;
}

glm::dmat4 fbx_local_turn(const FbxObject& model) {
    const glm::dvec3 none(0);
    const glm::dvec3 degrees = model.vector("Lcl Rotation", none);
    if (model.number("RotationActive", 1) == 0) {
        return fbx_turn(degrees);
    }
    constexpr std::array<std::string_view, 6> orders{"xyz", "xzy", "yzx", "yxz", "zxy", "zyx"};
    const std::size_t order = fbx_index(model.number("RotationOrder", 0), orders.size()).value_or(0);
    return fbx_turn(model.vector("PreRotation", none)) * fbx_turn(degrees, orders[order]) *
           glm::transpose(fbx_turn(model.vector("PostRotation", none)));
}

/// Where the model's origin lies in its parent, once it is turned and scaled about its pivots.
glm::dvec3 fbx_local_origin(const FbxObject& model, const glm::dmat3& turn, glm::dvec3 scale) {
    const auto offset = [&](std::string_view name) { return model.vector(name, glm::dvec3(0)); };
    const glm::dvec3 scaled = offset("ScalingOffset") + offset("ScalingPivot") * (1.0 - scale);
    return offset("Lcl Translation") + offset("RotationOffset") + offset("RotationPivot") +
           turn * (scaled - offset("RotationPivot"));
}

/// A transform with its scale kept apart, as a child may take that after its own turn, or not at all.
struct FbxPose {
    glm::dmat4 unscaled{1};
    glm::dvec3 inherited_scale{1};
    glm::dvec3 local_scale{1};

    glm::dmat4 whole() const { return glm::scale(unscaled, inherited_scale * local_scale); }
};

FbxPose fbx_pose(const FbxObject& model, const FbxPose& parent) {
    constexpr double scale_after_turn = 0; // eInheritRrSs
    constexpr double as_matrices = 1;      // eInheritRSrs
    const double inheritance = model.number("InheritType", as_matrices);
    const glm::dvec3 scale = model.vector("Lcl Scaling", glm::dvec3(1));
    const glm::dmat4 turn = fbx_local_turn(model);
    const glm::dvec3 origin = fbx_local_origin(model, turn, scale);
    if (inheritance == as_matrices) {
        return {parent.whole() * fbx_shift(origin) * turn, glm::dvec3(1), scale};
    }
    const glm::dvec3 parent_scale = parent.inherited_scale * parent.local_scale;
    return {parent.unscaled * fbx_shift(origin * parent_scale) * turn,
            inheritance == scale_after_turn ? parent_scale : parent.inherited_scale, scale};
}

/// The models on a layer that is turned off, and each level of detail but the finest.
std::set<const FbxObject*> fbx_disabled_models(const FbxScene& scene) {
    std::set<const FbxObject*> models;
    for (const auto& [id, object] : scene.objects()) {
        const std::vector<const FbxObject*> members = object.parts("Model");
        if (object.subclass() == "DisplayLayer" && object.number("Show", 1) == 0) {
            models.insert(members.begin(), members.end());
        } else if (object.subclass() == "LodGroup" && !members.empty()) {
            models.insert(members.begin() + 1, members.end());
        }
    }
    return models;
}

} // namespace

FbxNodes place_fbx_nodes(const FbxScene& scene) {
    struct Visit {
        const FbxObject* model;
        FbxPose pose;
        bool is_hidden = false;
    };
    const std::set<const FbxObject*> disabled = fbx_disabled_models(scene);
    const bool hides_children = !scene.is_from_blender(); // Blender shows them, whatever its files say.
    FbxNodes nodes;
    std::vector<Visit> queue{{&scene.objects().at(0)}};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Visit parent = queue[next];
        for (const FbxObject* model : parent.model->parts("Model")) {
            const FbxPose pose = fbx_pose(*model, parent.pose);
            if (!nodes.transforms.try_emplace(model, pose.whole()).second) {
                continue;
            }
            const bool is_hidden =
                model->number("Visibility", 1) <= 0 || model->number("Show", 1) == 0 || disabled.contains(model) ||
                (parent.is_hidden && hides_children && model->number("Visibility Inheritance", 1) != 0);
            queue.push_back({model, pose, is_hidden});
            if (!is_hidden) {
                nodes.shown.push_back(model);
            }
        }
    }
    return nodes;
}

glm::dmat4 fbx_geometry_transform(const FbxObject& model) {
    return glm::scale(fbx_shift(model.vector("GeometricTranslation", glm::dvec3(0))) *
                          fbx_turn(model.vector("GeometricRotation", glm::dvec3(0))),
                      model.vector("GeometricScaling", glm::dvec3(1)));
}

} // namespace orrery::importer
