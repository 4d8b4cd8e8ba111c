#include "pipeline/assets/model/simplify.h"

#include "pipeline/assets/model/wedge_mesh.h"

#include <meshoptimizer.h>

namespace orrery {
namespace {

struct Reduction {
    std::vector<MeshTriangle> triangles;
    float error = 0; ///< As a share of the model's size.

    bool meets(std::size_t budget) const { return !triangles.empty() && triangles.size() <= budget; }
};

enum class ReductionMethod { CollapseEdges, MergeInCells };

Reduction reduce(ReductionMethod method, const std::vector<MeshTriangle>& triangles,
                 const std::vector<glm::vec3>& positions_m, std::size_t budget) {
    Reduction result{triangles};
    if (triangles.size() <= budget) {
        return result;
    }
    std::uint32_t* const kept = result.triangles[0].data();
    const std::size_t indices =
        method == ReductionMethod::CollapseEdges
            ? meshopt_simplify(kept, triangles[0].data(), 3 * triangles.size(), &positions_m[0].x,
                               positions_m.size(), sizeof(glm::vec3), 3 * budget, 1, 0, &result.error)
            : meshopt_simplifySloppy(kept, triangles[0].data(), 3 * triangles.size(), &positions_m[0].x,
                                     positions_m.size(), sizeof(glm::vec3), 3 * budget, 1, &result.error);
    result.triangles.resize(indices / 3);
    return result;
}

std::vector<MeshTriangle> largest_triangles(std::vector<MeshTriangle> triangles,
                                            const std::vector<glm::vec3>& positions_m, std::size_t budget) {
    std::ranges::stable_sort(triangles, std::greater{}, [&](const MeshTriangle& triangle) {
        return glm::length(
            area_normal(positions_m[triangle[0]], positions_m[triangle[1]], positions_m[triangle[2]]));
    });
    triangles.resize(std::min(triangles.size(), budget));
    return triangles;
}

/// Reduces the mesh with no regard for seams, and always meets the budget.
Reduction reduce_shape(const WedgeMesh& mesh, std::size_t budget) {
    constexpr std::size_t triangles_of_a_box = 12;

    const std::vector<MeshTriangle> triangles = mesh.triangles_by_place();
    Reduction collapsed = reduce(ReductionMethod::CollapseEdges, triangles, mesh.places_m(), budget);
    Reduction merged = reduce(ReductionMethod::MergeInCells, triangles, mesh.places_m(), budget);
    // Collapsing looks much better for the same error, unless it has had to ruin the few edges that it can move.
    if (collapsed.meets(budget) && (!merged.meets(budget) || collapsed.error <= 2 * merged.error)) {
        return collapsed;
    }
    if (merged.meets(budget) && merged.triangles.size() >= std::min(budget / 4, triangles_of_a_box)) {
        return merged;
    }
    // Both methods can overshoot to nothing.
    for (std::size_t looser = 2 * budget; collapsed.triangles.empty(); looser *= 2) {
        collapsed = reduce(ReductionMethod::CollapseEdges, triangles, mesh.places_m(), looser);
    }
    return {largest_triangles(std::move(collapsed.triangles), mesh.places_m(), budget), 1};
}

void remove_unused_textures(Model& model) {
    std::vector<Image> kept;
    std::vector<std::optional<std::size_t>> new_index(model.textures.size());
    for (ModelPart& part : model.parts) {
        if (!part.texture) {
            continue;
        }
        if (!new_index[*part.texture]) {
            new_index[*part.texture] = kept.size();
            kept.push_back(std::move(model.textures[*part.texture]));
        }
        part.texture = new_index[*part.texture];
    }
    model.textures = std::move(kept);
}

/// Returns each part's corners, three to a triangle.
std::vector<std::vector<Corner>> reduced_corners(const Model& model, std::size_t budget) {
    constexpr float unnoticed_error = 0.01F;

    // All the parts are reduced as one mesh, so that no cracks open between them.
    const WedgeMesh mesh(model);
    const Reduction seamed = reduce(ReductionMethod::CollapseEdges, mesh.triangles(), mesh.positions_m(), budget);
    if (seamed.meets(budget) && seamed.error <= unnoticed_error) {
        return mesh.corners_of_wedges(seamed.triangles);
    }
    const Reduction shape = reduce_shape(mesh, budget);
    return seamed.meets(budget) && seamed.error <= 2 * shape.error ? mesh.corners_of_wedges(seamed.triangles)
                                                                   : mesh.corners_of_places(shape.triangles);
}

} // namespace

Model simplified(Model model, std::size_t most_triangles) {
    const std::size_t budget = std::max<std::size_t>(most_triangles, 1);
    if (model.triangle_count() <= budget) {
        return model;
    }
    std::vector<std::vector<Corner>> corners = reduced_corners(model, budget);
    for (std::size_t part = 0; part < model.parts.size(); ++part) {
        fill_in_normals(corners[part], Creases::AtSharpEdges);
        set_triangles(model.parts[part], corners[part]);
    }
    std::erase_if(model.parts, [](const ModelPart& part) { return part.mesh.triangles.empty(); });
    remove_unused_textures(model);
    return model;
}

} // namespace orrery
