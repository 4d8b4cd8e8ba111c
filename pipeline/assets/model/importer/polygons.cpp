// Ear clipping, after David Eberly's "Triangulation by Ear Clipping".

#include "pipeline/assets/model/importer/polygons.h"

namespace orrery::importer {
namespace {

/// A polygon from which corners are cut, one at a time.
class Outline {
public:
    explicit Outline(std::span<const Corner> corners) : corners_(corners) {
        const auto count = static_cast<std::uint32_t>(corners.size());
        for (std::uint32_t corner = 0; corner < count; ++corner) {
            links_.push_back({(corner + count - 1) % count, corner, (corner + 1) % count});
            normal_ += area_normal(at(0), at(corner), at(links_.back()[2]));
        }
        for (std::uint32_t corner = 0; corner < count; ++corner) {
            if (!is_convex(corner)) {
                dents_.push_back(corner);
            }
        }
    }

    std::uint32_t next(std::uint32_t corner) const { return links_[corner][2]; }

    bool is_ear(std::uint32_t corner) const {
        return is_convex(corner) &&
               std::ranges::none_of(dents_, [&](std::uint32_t dent) { return covers(links_[corner], dent); });
    }

    MeshTriangle cut(std::uint32_t corner) {
        const auto [before, same, after] = links_[corner];
        links_[before][2] = after;
        links_[after][0] = before;
        std::erase_if(dents_, [&, first = before, last = after](std::uint32_t dent) {
            return dent == corner || ((dent == first || dent == last) && is_convex(dent));
        });
        return links_[corner];
    }

private:
    glm::dvec3 at(std::uint32_t corner) const { return corners_[corner].position_m; }

    /// Positive if the three go round as the polygon does.
    double turn(std::uint32_t first, std::uint32_t second, std::uint32_t third) const {
        return glm::dot(area_normal(at(first), at(second), at(third)), normal_);
    }

    bool is_convex(std::uint32_t corner) const { return turn(links_[corner][0], corner, links_[corner][2]) > 0; }

    bool covers(const MeshTriangle& ear, std::uint32_t corner) const {
        return std::ranges::none_of(ear, [&](std::uint32_t ear_corner) { return at(ear_corner) == at(corner); }) &&
               turn(ear[0], ear[1], corner) >= 0 && turn(ear[1], ear[2], corner) >= 0 &&
               turn(ear[2], ear[0], corner) >= 0;
    }

    std::span<const Corner> corners_;
    glm::dvec3 normal_{0};
    std::vector<MeshTriangle> links_;  ///< Each corner between its neighbours.
    std::vector<std::uint32_t> dents_; ///< The corners that are not convex. Only they can lie in an ear.
};

} // namespace

void add_polygon(SourceMesh& mesh, std::span<const Corner> corners) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    mesh.vertices.insert(mesh.vertices.end(), corners.begin(), corners.end());
    if (corners.size() == 3) {
        mesh.triangles.push_back({first, first + 1, first + 2});
        return;
    }
    // A convex polygon becomes a fan from its first corner. So does a remainder with no ear, which is twisted or
    // has no area.
    Outline outline(corners);
    std::uint32_t corner = 1;
    bool has_ears = true;
    for (std::size_t left = corners.size(); left >= 3; --left) {
        for (std::size_t tried = 1; left > 3 && has_ears && !outline.is_ear(corner); ++tried) {
            corner = outline.next(corner);
            has_ears = tried < left;
        }
        const MeshTriangle ear = outline.cut(corner);
        mesh.triangles.push_back({first + ear[0], first + ear[1], first + ear[2]});
        corner = ear[2];
    }
}

} // namespace orrery::importer
