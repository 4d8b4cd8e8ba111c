#pragma once

#include <glm/vec3.hpp>

#include <cstdint>

namespace orrery::art {

/// A seed for one cell of a lattice. The bits are not yet mixed.
std::uint32_t seed_of_cell(glm::uvec3 cell);

/// Smooth noise from about -1 to 1, with features one unit across and `octaves` - 1 layers of finer ones.
float fractal_noise(glm::vec3 at, int octaves);

} // namespace orrery::art
