#include "pipeline/assets/model/importer/gltf_nodes.h"

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace orrery::importer {
namespace {

bool is_gltf_node_hidden(const tinygltf::Node& node) {
    const tinygltf::Value& visible = member_of(extension_in(node.extensions, "KHR_node_visibility"), "visible");
    return visible.IsBool() && !visible.Get<bool>();
}

std::vector<int> parentless_gltf_nodes(const tinygltf::Model& file) {
    std::vector<bool> is_child(file.nodes.size());
    for (const tinygltf::Node& node : file.nodes) {
        for (const int child : node.children) {
            gltf_item(file.nodes, child, "node");
            is_child[static_cast<std::size_t>(child)] = true;
        }
    }
    std::vector<int> roots;
    for (std::size_t node = 0; node < is_child.size(); ++node) {
        if (!is_child[node]) {
            roots.push_back(static_cast<int>(node));
        }
    }
    return roots;
}

/// Sets the transforms of the roots and of all below them. Returns the nodes that are not hidden.
std::vector<int> walk_gltf_nodes(const tinygltf::Model& file, const std::vector<int>& roots,
                                 std::vector<glm::dmat4>& transforms) {
    struct Visit {
        int node;
        glm::dmat4 parent_transform{1};
        bool is_parent_hidden = false;
    };
    std::vector<Visit> queue;
    std::ranges::transform(roots, std::back_inserter(queue), [](int root) { return Visit{root}; });
    std::vector<bool> is_seen(file.nodes.size());
    std::vector<int> shown;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Visit visit = queue[next];
        const tinygltf::Node& node = gltf_item(file.nodes, visit.node, "node");
        const auto index = static_cast<std::size_t>(visit.node);
        if (is_seen[index]) {
            refuse_damaged_gltf(fmt::format("node {} has two parents, or is its own ancestor", index));
        }
        is_seen[index] = true;
        transforms[index] = visit.parent_transform * gltf_node_transform(node);
        const bool is_hidden = visit.is_parent_hidden || is_gltf_node_hidden(node);
        if (!is_hidden) {
            shown.push_back(visit.node);
        }
        for (const int child : node.children) {
            queue.push_back({child, transforms[index], is_hidden});
        }
    }
    return shown;
}

} // namespace

glm::dmat4 gltf_transform(std::span<const double> shifts, std::span<const double> turns,
                          std::span<const double> scales, std::size_t index) {
    glm::dmat4 transform(1);
    if (index < shifts.size() / 3) {
        transform = glm::translate(transform, glm::make_vec3(&shifts[3 * index]));
    }
    if (index < turns.size() / 4) {
        const glm::dvec4 turn = glm::make_vec4(&turns[4 * index]);
        transform *= glm::mat4_cast(glm::normalize(glm::dquat(turn.w, turn.x, turn.y, turn.z)));
    }
    return index < scales.size() / 3 ? glm::scale(transform, glm::make_vec3(&scales[3 * index])) : transform;
}

glm::dmat4 gltf_node_transform(const tinygltf::Node& node) {
    return node.matrix.size() == 16 ? glm::make_mat4(node.matrix.data())
                                    : gltf_transform(node.translation, node.rotation, node.scale, 0);
}

GltfNodes place_gltf_nodes(const tinygltf::Model& file) {
    GltfNodes nodes{std::vector(file.nodes.size(), glm::dmat4(1))};
    const std::vector<int> roots = parentless_gltf_nodes(file);
    if (file.scenes.empty()) {
        nodes.shown = walk_gltf_nodes(file, roots, nodes.transforms);
        return nodes;
    }
    // Some programs let scenes share a node below their roots, so each tree is walked by itself.
    for (const int root : file.skins.empty() ? std::vector<int>() : roots) {
        walk_gltf_nodes(file, {root}, nodes.transforms);
    }
    const tinygltf::Scene& scene = gltf_item(file.scenes, std::max(file.defaultScene, 0), "scene");
    nodes.shown = walk_gltf_nodes(file, scene.nodes, nodes.transforms);
    return nodes;
}

std::vector<glm::dmat4> gltf_instances(const tinygltf::Model& file, const tinygltf::Node& node) {
    const tinygltf::Value& attributes =
        member_of(extension_in(node.extensions, "EXT_mesh_gpu_instancing"), "attributes");
    const auto numbers = [&](const std::string& name, std::size_t components) {
        const int accessor = index_or(member_of(attributes, name), -1);
        return accessor < 0 ? std::vector<double>() : gltf_numbers(file, accessor, components);
    };
    const std::vector<double> shifts = numbers("TRANSLATION", 3);
    const std::vector<double> turns = numbers("ROTATION", 4);
    const std::vector<double> scales = numbers("SCALE", 3);
    const auto count = std::max<std::size_t>({shifts.size() / 3, turns.size() / 4, scales.size() / 3, 1});
    check_triangle_count(count);
    std::vector<glm::dmat4> instances;
    instances.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        instances.push_back(gltf_transform(shifts, turns, scales, index));
    }
    return instances;
}

std::vector<glm::dmat4> gltf_joints(const tinygltf::Model& file, int skin, const GltfNodes& nodes) {
    const tinygltf::Skin& source = gltf_item(file.skins, skin, "skin");
    std::vector<glm::dmat4> joints;
    joints.reserve(source.joints.size());
    for (const int node : source.joints) {
        joints.push_back(gltf_item(nodes.transforms, node, "node"));
    }
    if (source.inverseBindMatrices >= 0) {
        const std::vector<double> numbers = gltf_numbers(file, source.inverseBindMatrices, 16);
        if (numbers.size() < 16 * joints.size()) {
            refuse_damaged_gltf(fmt::format("skin {} has fewer matrices than joints", skin));
        }
        for (std::size_t joint = 0; joint < joints.size(); ++joint) {
            joints[joint] *= glm::make_mat4(&numbers[16 * joint]);
        }
    }
    return joints;
}

} // namespace orrery::importer
