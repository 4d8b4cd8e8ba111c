#pragma once

#include "pipeline/assets/model/importer/surface.h"

namespace orrery::importer {

/// A mesh as its file has it. A corner with no normal has a zero one. Indices and numbers are unchecked.
struct SourceMesh {
    std::vector<Corner> vertices;
    std::vector<MeshTriangle> triangles;
    Surface surface;
    Creases creases = Creases::AtSharpEdges;
};

/// Stands for a corner that a face names and the file lacks. Such faces are left out, with a warning.
inline constexpr glm::vec3 missing_position{std::numeric_limits<float>::infinity()};

inline const glm::dmat3 z_up_to_y_up(1, 0, 0, 0, 0, -1, 0, 1, 0);

/// A transform, as it acts on corners.
class Placement {
public:
    explicit Placement(const glm::dmat4& transform);

    Corner of(Corner corner) const;

    /// Under a mirroring transform, a triangle's corners must be swapped for it to keep its front.
    bool is_mirrored() const { return glm::determinant(glm::dmat3(transform_)) < 0; }

private:
    glm::dmat4 transform_;
    glm::dmat3 for_normals_;
};

/// The joints that pull on each point of a mesh.
class Skin {
public:
    /// `loose` is the transform of a point that no joint pulls.
    Skin(std::size_t points, const glm::dmat4& loose) : pulls_(points), loose_(loose) {}

    /// `joint` goes from the mesh as it was bound to the scene. A point that does not exist is passed over.
    void add(std::size_t point, const glm::dmat4& joint, double weight);

    /// The weights need not add up to 1.
    glm::dmat4 transform_of(std::size_t point) const;

private:
    struct Pull {
        glm::dmat4 sum{0};
        double weight = 0;
    };

    std::vector<Pull> pulls_;
    glm::dmat4 loose_;
};

/// Moves each vertex by the transform of its point. `points` has an entry for each vertex.
SourceMesh posed(SourceMesh mesh, const Skin& skin, std::span<const std::size_t> points);

} // namespace orrery::importer
