#include "pipeline/assets/model/importer/source_mesh.h"

#include <glm/gtc/matrix_inverse.hpp>

namespace orrery::importer {

Placement::Placement(const glm::dmat4& transform)
    : transform_(transform), for_normals_(glm::inverseTranspose(glm::dmat3(transform))) {}

Corner Placement::of(Corner corner) const {
    corner.position_m = glm::vec3(transform_ * glm::dvec4(corner.position_m, 1)) + 0.0F;
    corner.normal = unit_or_zero(for_normals_ * glm::dvec3(corner.normal));
    return corner;
}

void Skin::add(std::size_t point, const glm::dmat4& joint, double weight) {
    if (point < pulls_.size() && weight > 0) {
        pulls_[point].sum += joint * weight;
        pulls_[point].weight += weight;
    }
}

glm::dmat4 Skin::transform_of(std::size_t point) const {
    return point < pulls_.size() && pulls_[point].weight > 0 ? pulls_[point].sum / pulls_[point].weight : loose_;
}

SourceMesh posed(SourceMesh mesh, const Skin& skin, std::span<const std::size_t> points) {
    std::vector<bool> is_mirrored(mesh.vertices.size());
    for (std::size_t vertex = 0; vertex < mesh.vertices.size(); ++vertex) {
        const Placement placement(skin.transform_of(points[vertex]));
        mesh.vertices[vertex] = placement.of(mesh.vertices[vertex]);
        is_mirrored[vertex] = placement.is_mirrored();
    }
    for (MeshTriangle& triangle : mesh.triangles) {
        if (triangle[0] < is_mirrored.size() && is_mirrored[triangle[0]]) {
            std::swap(triangle[1], triangle[2]);
        }
    }
    return mesh;
}

} // namespace orrery::importer
