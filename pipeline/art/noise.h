#pragma once

#include <glm/vec3.hpp>

namespace orrery::art {

/// Smooth noise from about -1 to 1, with features one unit across and `octaves` - 1 layers of finer ones.
float fractal_noise(glm::vec3 at, int octaves);

} // namespace orrery::art
