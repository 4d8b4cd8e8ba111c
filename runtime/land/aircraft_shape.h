#pragma once

#include <glm/glm.hpp>

#include <array>
#include <vector>

namespace orrery::land {

struct Facet {
    std::array<glm::vec3, 3> corners; ///< Metres to the right, ahead and up.
    glm::vec3 paint;
};

/// The right half of the built-in aircraft. A paint of more than 1 glows.
std::vector<Facet> aircraft_right_half();

} // namespace orrery::land
