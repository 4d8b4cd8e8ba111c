#include "formats/media/mesh.h"

#include <fmt/format.h>
#include <glm/common.hpp>

namespace orrery {

Bounds bounds_of(const Mesh& mesh) {
    Bounds bounds{mesh.positions_m.at(0), mesh.positions_m.at(0)};
    for (const glm::vec3& position : mesh.positions_m) {
        bounds = {glm::min(bounds.low, position), glm::max(bounds.high, position)};
    }
    return bounds;
}

Bytes encode_obj(const Mesh& mesh) {
    std::string text;
    const auto out = std::back_inserter(text);
    for (const glm::vec3& position : mesh.positions_m) {
        fmt::format_to(out, "v {} {} {}\n", position.x, position.y, position.z);
    }
    for (const auto& [first, second, third] : mesh.triangles) {
        fmt::format_to(out, "f {} {} {}\n", first + 1, second + 1, third + 1);
    }
    return to_bytes(text);
}

} // namespace orrery
