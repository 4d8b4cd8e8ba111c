#include "pipeline/assets/model/importer/fbx_deformers.h"

#include <glm/gtc/type_ptr.hpp>

namespace orrery::importer {
namespace {

/// The parts of the geometry's deformers of one kind: a skin's clusters, or a blend shape's channels.
std::vector<const FbxObject*> fbx_subdeformers(const FbxObject& geometry, std::string_view subclass) {
    std::vector<const FbxObject*> found;
    for (const FbxObject* deformer : geometry.parts("Deformer")) {
        if (deformer->subclass() == subclass) {
            std::ranges::copy(deformer->parts("Deformer"), std::back_inserter(found));
        }
    }
    return found;
}

void add_fbx_shape(const FbxObject& shape, double weight, FbxPoints& points) {
    const std::span<const double> indices = shape.record->child("Indexes").list();
    const std::span<const double> offsets = shape.record->child("Vertices").list();
    for (std::size_t index = 0; weight != 0 && index < std::min(indices.size(), offsets.size() / 3); ++index) {
        if (const std::optional<std::size_t> point = fbx_index(indices[index], points.positions.size())) {
            points.positions[*point] += glm::make_vec3(&offsets[3 * index]) * weight;
            points.are_morphed = true;
        }
    }
}

/// A channel may pass through several shapes on its way to 100 per cent.
void add_fbx_channel(const FbxObject& channel, FbxPoints& points) {
    const double percent = channel.number("DeformPercent", channel.record->child("DeformPercent").number(0));
    const std::vector<const FbxObject*> shapes = channel.parts("Geometry");
    const std::span<const double> full_at = channel.record->child("FullWeights").list();
    if (shapes.size() < 2 || full_at.size() != shapes.size()) {
        if (!shapes.empty()) {
            add_fbx_shape(*shapes.back(), percent / 100, points);
        }
        return;
    }
    std::size_t next = 0;
    while (next + 1 < shapes.size() && full_at[next] < percent) {
        ++next;
    }
    const double start = next == 0 ? 0 : full_at[next - 1];
    const double share = full_at[next] > start ? (percent - start) / (full_at[next] - start) : 1;
    add_fbx_shape(*shapes[next], share, points);
    if (next > 0) {
        add_fbx_shape(*shapes[next - 1], 1 - share, points);
    }
}

} // namespace

FbxPoints fbx_points(const FbxObject& geometry) {
    FbxPoints points;
    const std::span<const double> numbers = geometry.record->child("Vertices").list();
    for (std::size_t first = 0; first + 2 < numbers.size(); first += 3) {
        points.positions.push_back(glm::make_vec3(&numbers[first]));
    }
    for (const FbxObject* channel : fbx_subdeformers(geometry, "BlendShape")) {
        add_fbx_channel(*channel, points);
    }
    return points;
}

std::optional<Skin> fbx_skin(const FbxObject& model, const FbxObject& geometry, const FbxNodes& nodes) {
    const std::vector<const FbxObject*> clusters = fbx_subdeformers(geometry, "Skin");
    if (clusters.empty()) {
        return std::nullopt;
    }
    const std::size_t points = geometry.record->child("Vertices").list().size() / 3;
    const glm::dmat4 to_model = fbx_geometry_transform(model);
    Skin skin(points, nodes.transforms.at(&model) * to_model);
    for (const FbxObject* cluster : clusters) {
        // This transform goes from the model to the bone, as they were when bound.
        const std::span<const double> to_bone = cluster->record->child("Transform").list();
        const std::vector<const FbxObject*> bones = cluster->parts("Model");
        if (to_bone.size() != 16 || bones.empty() || !nodes.transforms.contains(bones[0])) {
            continue;
        }
        const glm::dmat4 joint = nodes.transforms.at(bones[0]) * glm::make_mat4(to_bone.data()) * to_model;
        const std::span<const double> indices = cluster->record->child("Indexes").list();
        const std::span<const double> weights = cluster->record->child("Weights").list();
        for (std::size_t index = 0; index < std::min(indices.size(), weights.size()); ++index) {
            skin.add(fbx_index(indices[index], points).value_or(points), joint, weights[index]);
        }
    }
    return skin;
}

} // namespace orrery::importer
