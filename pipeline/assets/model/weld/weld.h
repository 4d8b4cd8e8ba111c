#pragma once

#include "formats/media/model.h"

#include <glm/glm.hpp>

namespace orrery {

using MeshTriangle = std::array<std::uint32_t, 3>;

/// A vertex with all its attributes. The struct must have no padding, as vertices are compared by their bytes.
struct Corner {
    glm::vec3 position_m{};
    glm::vec3 normal{};
    glm::vec2 uv{};
    Rgba colour = Rgba::hex(0xFFFFFF);
};

Corner corner_of(const ModelPart& part, std::uint32_t vertex);

/// A normal out of the triangle's front, whose length is twice the area.
inline glm::dvec3 area_normal(glm::dvec3 first, glm::dvec3 second, glm::dvec3 third) {
    return glm::cross(second - first, third - first);
}

/// Zero if the vector has no direction.
glm::vec3 unit_or_zero(glm::dvec3 vector);

/// Gives equal items one number. Numbers start at 0 and rise in order of first use.
std::vector<std::uint32_t> number_equal_items(ByteView items, std::size_t item_bytes);

/// The corners, or other things, that share each number.
class Groups {
public:
    /// Every number is below `limit`.
    Groups(std::span<const std::uint32_t> numbers, std::size_t limit);

    /// The members are in rising order.
    std::span<const std::uint32_t> members(std::uint32_t number) const {
        return std::span(members_).subspan(starts_[number], starts_[number + 1] - starts_[number]);
    }

private:
    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> members_;
};

enum class Creases { Everywhere, AtSharpEdges };

/// Corners come three to a triangle. Each whose normal is zero gets one from the faces around it.
void fill_in_normals(std::span<Corner> corners, Creases creases);

/// Replaces the part's mesh and UVs with these triangles, whose equal corners share a vertex.
void set_triangles(ModelPart& part, std::span<const Corner> corners);

} // namespace orrery
