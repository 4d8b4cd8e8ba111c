#include "pipeline/assets/model/weld/weld.h"

#include <meshoptimizer.h>

#include <numeric>

namespace orrery {
namespace {

constexpr float crease_cosine = 0.64F; // 50 degrees.

/// Around the tip of a huge fan only so many faces are averaged, or the work would be quadratic.
constexpr std::size_t most_faces_averaged = 128;

struct Face {
    glm::vec3 direction;
    float area;
};

std::vector<std::uint32_t> number_positions(std::span<const Corner> corners) {
    std::vector<glm::vec3> positions_m;
    positions_m.reserve(corners.size());
    for (const Corner& corner : corners) {
        positions_m.push_back(corner.position_m + 0.0F); // Adding zero turns -0 into 0.
    }
    return number_equal_items(bytes_of<glm::vec3>(positions_m), sizeof(glm::vec3));
}

std::vector<Face> faces_of(std::span<const Corner> corners) {
    std::vector<Face> faces;
    faces.reserve(corners.size() / 3);
    for (std::size_t first = 0; first < corners.size(); first += 3) {
        const glm::dvec3 normal =
            area_normal(corners[first].position_m, corners[first + 1].position_m, corners[first + 2].position_m);
        faces.push_back({unit_or_zero(normal), static_cast<float>(glm::length(normal))});
    }
    return faces;
}

glm::vec3 smooth_normal(const Face& this_face, std::span<const std::uint32_t> neighbours,
                        std::span<const Face> faces) {
    glm::dvec3 sum(0);
    const std::size_t step = 1 + neighbours.size() / most_faces_averaged;
    for (std::size_t index = 0; index < neighbours.size(); index += step) {
        const Face& other = faces[neighbours[index] / 3];
        if (this_face.area == 0 || glm::dot(this_face.direction, other.direction) >= crease_cosine) {
            sum += glm::dvec3(other.direction) * double{other.area};
        }
    }
    return unit_or_zero(sum);
}

} // namespace

Corner corner_of(const ModelPart& part, std::uint32_t vertex) {
    return {part.mesh.positions_m[vertex], part.mesh.normals[vertex],
            part.texture ? part.uvs[vertex] : glm::vec2(0), part.mesh.colours[vertex]};
}

glm::vec3 unit_or_zero(glm::dvec3 vector) {
    const double length = glm::length(vector);
    return length > 0 && std::isfinite(length) ? glm::vec3(vector / length) + 0.0F : glm::vec3(0);
}

std::vector<std::uint32_t> number_equal_items(ByteView items, std::size_t item_bytes) {
    std::vector<std::uint32_t> numbers(items.size() / item_bytes);
    if (numbers.empty()) {
        return numbers;
    }
    // meshoptimizer takes whole triangles, so the last item is repeated to fill one.
    std::vector<std::uint32_t> uses((numbers.size() + 2) / 3 * 3, static_cast<std::uint32_t>(numbers.size() - 1));
    std::iota(uses.begin(), uses.begin() + std::ssize(numbers), 0U);
    meshopt_generateVertexRemap(numbers.data(), uses.data(), uses.size(), items.data(), numbers.size(), item_bytes);
    return numbers;
}

Groups::Groups(std::span<const std::uint32_t> numbers, std::size_t limit)
    : starts_(limit + 2), members_(numbers.size()) {
    // A counting sort. Each start is built one place late, and filling its group moves it into place.
    for (const std::uint32_t number : numbers) {
        ++starts_[number + 2];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (std::uint32_t member = 0; member < numbers.size(); ++member) {
        members_[starts_[numbers[member] + 1]++] = member;
    }
}

void fill_in_normals(std::span<Corner> corners, Creases creases) {
    const glm::vec3 none(0);
    if (std::ranges::find(corners, none, &Corner::normal) == corners.end()) {
        return;
    }
    const std::vector<Face> faces = faces_of(corners);
    const std::vector<std::uint32_t> places = number_positions(corners);
    const Groups corners_at(places, places.size());
    for (std::size_t index = 0; index < corners.size(); ++index) {
        glm::vec3& normal = corners[index].normal;
        const Face& face = faces[index / 3];
        if (normal == none && creases == Creases::AtSharpEdges) {
            normal = smooth_normal(face, corners_at.members(places[index]), faces);
        }
        if (normal == none) {
            normal = face.direction == none ? glm::vec3(0, 1, 0) : face.direction;
        }
    }
}

void set_triangles(ModelPart& part, std::span<const Corner> corners) {
    static_assert(sizeof(Corner) == 8 * sizeof(float) + sizeof(Rgba));
    const std::vector<std::uint32_t> vertices = number_equal_items(bytes_of(corners), sizeof(Corner));
    Mesh& mesh = part.mesh;
    mesh = {};
    part.uvs.clear();
    mesh.triangles.resize(corners.size() / 3);
    for (std::size_t index = 0; index < corners.size(); ++index) {
        mesh.triangles[index / 3][index % 3] = vertices[index];
        if (vertices[index] == mesh.positions_m.size()) {
            mesh.positions_m.push_back(corners[index].position_m);
            mesh.normals.push_back(corners[index].normal);
            mesh.colours.push_back(corners[index].colour);
            if (part.texture) {
                part.uvs.push_back(corners[index].uv);
            }
        }
    }
}

} // namespace orrery
