#include "pipeline/model/wedge_mesh.h"

namespace orrery {
namespace {

/// Of the neighbours at one place. It keeps the tip of a huge fan from making the work quadratic.
constexpr std::size_t most_neighbours_weighed = 64;

std::span<const std::uint32_t> first_few(std::span<const std::uint32_t> neighbours) {
    return neighbours.first(std::min(neighbours.size(), most_neighbours_weighed));
}

/// Keeps one of each, and returns where each item is now.
template <typename Item>
std::vector<std::uint32_t> merge_equal_items(std::vector<Item>& items) {
    std::vector<std::uint32_t> numbers = number_equal_items(bytes_of<Item>(items), sizeof(Item));
    std::size_t kept = 0;
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (numbers[index] == kept) {
            items[kept++] = items[index];
        }
    }
    items.resize(kept);
    return numbers;
}

MeshTriangle renumbered(const MeshTriangle& triangle, std::span<const std::uint32_t> numbers) {
    return {numbers[triangle[0]], numbers[triangle[1]], numbers[triangle[2]]};
}

struct Facet {
    glm::dvec3 centre_m;
    glm::vec3 direction;
};

Facet facet_of(const MeshTriangle& triangle, const std::vector<glm::vec3>& positions_m) {
    const glm::dvec3 first = positions_m[triangle[0]];
    const glm::dvec3 second = positions_m[triangle[1]];
    const glm::dvec3 third = positions_m[triangle[2]];
    return {(first + second + third) / 3.0, unit_or_zero(area_normal(first, second, third))};
}

float difference_in_looks(const Corner& one, const Corner& other) {
    const auto shares = [](Rgba colour) { return glm::vec3(colour.r, colour.g, colour.b) / 255.0F; };
    return glm::distance(one.uv, other.uv) + glm::distance(shares(one.colour), shares(other.colour));
}

} // namespace

WedgeMesh::WedgeMesh(const Model& model) : part_count_(model.parts.size()) {
    for (std::uint32_t index = 0; index < part_count_; ++index) {
        const ModelPart& part = model.parts[index];
        const auto first = static_cast<std::uint32_t>(wedges_.size());
        for (std::uint32_t vertex = 0; vertex < part.mesh.positions_m.size(); ++vertex) {
            const Corner corner = corner_of(part, vertex);
            wedges_.push_back({{corner.position_m + 0.0F, {}, corner.uv + 0.0F, corner.colour}, index});
        }
        for (const MeshTriangle& triangle : part.mesh.triangles) {
            triangles_.push_back({first + triangle[0], first + triangle[1], first + triangle[2]});
        }
    }
    const std::vector<std::uint32_t> wedge_of_vertex = merge_equal_items(wedges_);
    positions_m_.reserve(wedges_.size());
    for (const Wedge& wedge : wedges_) {
        positions_m_.push_back(wedge.corner.position_m);
    }
    places_m_ = positions_m_;
    place_of_wedge_ = merge_equal_items(places_m_);
    for (MeshTriangle& triangle : triangles_) {
        triangle = renumbered(triangle, wedge_of_vertex);
    }

    // A triangle with two corners in one place draws nothing, and would pin that place.
    const auto has_three_places = [&](const MeshTriangle& triangle) {
        const auto [first, second, third] = renumbered(triangle, place_of_wedge_);
        return first != second && second != third && third != first;
    };
    if (std::ranges::any_of(triangles_, has_three_places)) {
        std::erase_if(triangles_, std::not_fn(has_three_places));
    } else {
        triangles_.resize(1);
    }
}

std::vector<MeshTriangle> WedgeMesh::triangles_by_place() const {
    std::vector<MeshTriangle> by_place;
    by_place.reserve(triangles_.size());
    for (const MeshTriangle& triangle : triangles_) {
        by_place.push_back(renumbered(triangle, place_of_wedge_));
    }
    return by_place;
}

std::vector<std::vector<Corner>> WedgeMesh::corners_of_wedges(std::span<const MeshTriangle> triangles) const {
    std::vector<std::vector<Corner>> corners(part_count_);
    for (const MeshTriangle& triangle : triangles) {
        for (const std::uint32_t wedge : triangle) {
            corners[wedges_[triangle[0]].part].push_back(wedges_[wedge].corner);
        }
    }
    return corners;
}

/// Of the old triangles at its corners, the one that is nearest its centre and faces its way. Gives that one's
/// wedge there.
std::uint32_t WedgeMesh::most_alike(const MeshTriangle& places, const Groups& old_corners_at) const {
    const Facet facet = facet_of(places, places_m_);
    std::pair<double, std::uint32_t> best{std::numeric_limits<double>::infinity(), 0};
    for (const std::uint32_t place : places) {
        for (const std::uint32_t corner : first_few(old_corners_at.members(place))) {
            const MeshTriangle& triangle = triangles_[corner / 3];
            const Facet old = facet_of(triangle, positions_m_);
            const double misfit =
                glm::distance(facet.centre_m, old.centre_m) * (2 - glm::dot(facet.direction, old.direction));
            best = std::min(best, {misfit, triangle[corner % 3]});
        }
    }
    return best.second;
}

/// The candidate of the same part that looks most like the wedge, or else the wedge's own looks.
Corner WedgeMesh::corner_like(std::uint32_t wedge, std::span<const std::uint32_t> candidates) const {
    std::pair<float, std::uint32_t> best{std::numeric_limits<float>::infinity(), wedge};
    for (const std::uint32_t candidate : first_few(candidates)) {
        if (wedges_[candidate].part == wedges_[wedge].part) {
            best =
                std::min(best, {difference_in_looks(wedges_[candidate].corner, wedges_[wedge].corner), candidate});
        }
    }
    Corner corner = wedges_[best.second].corner;
    corner.position_m = positions_m_[candidates[0]];
    return corner;
}

std::vector<std::vector<Corner>> WedgeMesh::corners_of_places(std::span<const MeshTriangle> triangles) const {
    std::vector<std::uint32_t> place_of_old_corner;
    place_of_old_corner.reserve(3 * triangles_.size());
    for (const MeshTriangle& triangle : triangles_by_place()) {
        place_of_old_corner.insert(place_of_old_corner.end(), triangle.begin(), triangle.end());
    }
    const Groups old_corners_at(place_of_old_corner, places_m_.size());
    const Groups wedges_at(place_of_wedge_, places_m_.size());

    std::vector<std::vector<Corner>> corners(part_count_);
    for (const MeshTriangle& places : triangles) {
        const std::uint32_t pattern = most_alike(places, old_corners_at);
        for (const std::uint32_t place : places) {
            corners[wedges_[pattern].part].push_back(corner_like(pattern, wedges_at.members(place)));
        }
    }
    return corners;
}

} // namespace orrery
