#include "pipeline/assets/model/wedge_mesh.h"

#include <numeric>

namespace orrery {
namespace {

/// Limits the neighbours at one place, or the tip of a huge fan would make the work quadratic.
constexpr std::size_t most_neighbours_weighed = 64;

std::span<const std::uint32_t> first_few(std::span<const std::uint32_t> neighbours) {
    return neighbours.first(std::min(neighbours.size(), most_neighbours_weighed));
}

/// Removes duplicates, and returns each item's new index.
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
    double area;
};

Facet facet_of(const MeshTriangle& triangle, const std::vector<glm::vec3>& positions_m) {
    const glm::dvec3 first = positions_m[triangle[0]];
    const glm::dvec3 second = positions_m[triangle[1]];
    const glm::dvec3 third = positions_m[triangle[2]];
    const glm::dvec3 normal = area_normal(first, second, third);
    return {(first + second + third) / 3.0, unit_or_zero(normal), glm::length(normal) / 2};
}

/// Extrapolates the triangle's UVs to a position in its plane.
glm::vec2 extended_uv(const Corner& first, const Corner& second, const Corner& third, glm::dvec3 position_m) {
    const glm::dvec3 normal = area_normal(first.position_m, second.position_m, third.position_m);
    const double whole = glm::dot(normal, normal);
    if (whole == 0) {
        return first.uv;
    }
    const double of_second = glm::dot(normal, area_normal(first.position_m, position_m, third.position_m)) / whole;
    const double of_third = glm::dot(normal, area_normal(first.position_m, second.position_m, position_m)) / whole;
    return glm::dvec2(first.uv) + of_second * glm::dvec2(second.uv - first.uv) +
           of_third * glm::dvec2(third.uv - first.uv);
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

WedgeMesh::Islands WedgeMesh::find_islands() const {
    std::vector<std::uint32_t> leaders(wedges_.size());
    std::iota(leaders.begin(), leaders.end(), 0U);
    const auto leader_of = [&](std::uint32_t wedge) {
        while (leaders[wedge] != wedge) {
            leaders[wedge] = leaders[leaders[wedge]];
            wedge = leaders[wedge];
        }
        return wedge;
    };
    for (const MeshTriangle& triangle : triangles_) {
        const std::uint32_t leader = leader_of(triangle[0]);
        leaders[leader_of(triangle[1])] = leader;
        leaders[leader_of(triangle[2])] = leader;
    }
    const glm::vec2 largest(std::numeric_limits<float>::max());
    Islands islands{leaders, std::vector(leaders.size(), largest), std::vector(leaders.size(), -largest)};
    for (std::uint32_t wedge = 0; wedge < wedges_.size(); ++wedge) {
        const std::uint32_t island = leader_of(wedge);
        islands.of_wedge[wedge] = island;
        islands.lowest_uv[island] = glm::min(islands.lowest_uv[island], wedges_[wedge].corner.uv);
        islands.highest_uv[island] = glm::max(islands.highest_uv[island], wedges_[wedge].corner.uv);
    }
    return islands;
}

/// Picks an old triangle at these corners that is large, near the new one's centre and facing the same way.
const MeshTriangle& WedgeMesh::most_alike(const MeshTriangle& places, const Groups& old_corners_at) const {
    const Facet facet = facet_of(places, places_m_);
    std::pair<double, std::uint32_t> best{-1, 0};
    for (const std::uint32_t place : places) {
        for (const std::uint32_t corner : first_few(old_corners_at.members(place))) {
            const Facet old = facet_of(triangles_[corner / 3], positions_m_);
            const glm::dvec3 apart_m = facet.centre_m - old.centre_m;
            const double facing = std::max(glm::dot(facet.direction, old.direction), 0.01F);
            const double likeness =
                old.area > 0 ? facing * facing * old.area / (glm::dot(apart_m, apart_m) + old.area) : 0;
            best = std::max(best, {likeness, corner / 3});
        }
    }
    return triangles_[best.second];
}

/// Picks the place's wedge that is on the pattern's island, or else extrapolates the pattern to that place.
Corner WedgeMesh::corner_like(const MeshTriangle& pattern, std::span<const std::uint32_t> candidates,
                              const Islands& islands) const {
    const std::uint32_t island = islands.of_wedge[pattern[0]];
    Corner guess = wedges_[pattern[0]].corner;
    guess.position_m = positions_m_[candidates[0]];
    guess.uv = glm::clamp(extended_uv(wedges_[pattern[0]].corner, wedges_[pattern[1]].corner,
                                      wedges_[pattern[2]].corner, guess.position_m),
                          islands.lowest_uv[island], islands.highest_uv[island]);

    // An island that wraps round, as on a cylinder, has two wedges at one place.
    Corner best = guess;
    float least_distance = std::numeric_limits<float>::infinity();
    for (const std::uint32_t candidate : first_few(candidates)) {
        const float distance = glm::distance(wedges_[candidate].corner.uv, guess.uv);
        if (islands.of_wedge[candidate] == island && distance < least_distance) {
            best = wedges_[candidate].corner;
            least_distance = distance;
        }
    }
    return best;
}

std::vector<std::vector<Corner>> WedgeMesh::corners_of_places(std::span<const MeshTriangle> triangles) const {
    std::vector<std::uint32_t> place_of_old_corner;
    place_of_old_corner.reserve(3 * triangles_.size());
    for (const MeshTriangle& triangle : triangles_by_place()) {
        place_of_old_corner.insert(place_of_old_corner.end(), triangle.begin(), triangle.end());
    }
    const Groups old_corners_at(place_of_old_corner, places_m_.size());
    const Groups wedges_at(place_of_wedge_, places_m_.size());
    const Islands islands = find_islands();

    std::vector<std::vector<Corner>> corners(part_count_);
    for (const MeshTriangle& places : triangles) {
        const MeshTriangle& pattern = most_alike(places, old_corners_at);
        for (const std::uint32_t place : places) {
            corners[wedges_[pattern[0]].part].push_back(corner_like(pattern, wedges_at.members(place), islands));
        }
    }
    return corners;
}

} // namespace orrery
