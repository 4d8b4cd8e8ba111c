#pragma once

#include "pipeline/assets/model/weld/weld.h"

namespace orrery {

/// A whole model as one mesh with no normals. A *place* is a distinct position. A *wedge* is a place with a part,
/// a UV and a colour, so a place on a seam has several.
class WedgeMesh {
public:
    explicit WedgeMesh(const Model& model);

    const std::vector<MeshTriangle>& triangles() const { return triangles_; }
    const std::vector<glm::vec3>& positions_m() const { return positions_m_; }

    std::vector<MeshTriangle> triangles_by_place() const;
    const std::vector<glm::vec3>& places_m() const { return places_m_; }

    // Each turns new triangles into corners for each part, three to a triangle.
    std::vector<std::vector<Corner>> corners_of_wedges(std::span<const MeshTriangle> triangles) const;
    /// A triangle takes its looks from the old one that is most like it, so that no texture smears over a seam.
    std::vector<std::vector<Corner>> corners_of_places(std::span<const MeshTriangle> triangles) const;

private:
    struct Wedge {
        Corner corner;
        std::uint32_t part = 0;
    };

    /// The wedges that triangles join up with no seam between them.
    struct Islands {
        std::vector<std::uint32_t> of_wedge;
        std::vector<glm::vec2> lowest_uv;
        std::vector<glm::vec2> highest_uv;
    };

    Islands find_islands() const;
    const MeshTriangle& most_alike(const MeshTriangle& places, const Groups& old_corners_at) const;
    Corner corner_like(const MeshTriangle& pattern, std::span<const std::uint32_t> candidates,
                       const Islands& islands) const;

    std::size_t part_count_;
    std::vector<Wedge> wedges_;
    std::vector<glm::vec3> positions_m_;
    std::vector<std::uint32_t> place_of_wedge_;
    std::vector<glm::vec3> places_m_;
    std::vector<MeshTriangle> triangles_;
};

} // namespace orrery
