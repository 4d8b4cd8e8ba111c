#include "pipeline/assets/art/noise.h"

#include "formats/base/random.h"

#include <glm/common.hpp>

namespace orrery::art {
namespace {

float value_noise(glm::vec3 at) {
    const glm::vec3 floor = glm::floor(at);
    const glm::uvec3 cell{glm::ivec3(floor)};
    const glm::vec3 blend = glm::smoothstep(0.0F, 1.0F, at - floor);
    const auto corner = [cell](unsigned x, unsigned y, unsigned z) {
        return static_cast<float>(scramble(seed_of_cell(cell + glm::uvec3(x, y, z))) >> 8);
    };
    const auto edge = [&](unsigned y, unsigned z) { return glm::mix(corner(0, y, z), corner(1, y, z), blend.x); };
    const auto face = [&](unsigned z) { return glm::mix(edge(0, z), edge(1, z), blend.y); };
    return glm::mix(face(0), face(1), blend.z) / (1 << 23) - 1;
}

} // namespace

std::uint32_t seed_of_cell(glm::uvec3 cell) {
    return cell.x * 73'856'093U + cell.y * 19'349'663U + cell.z * 83'492'791U;
}

float fractal_noise(glm::vec3 at, int octaves) {
    float sum = 0;
    float weight = 0.7F;
    for (int octave = 0; octave < octaves; ++octave) {
        sum += weight * value_noise(at);
        at = glm::vec3(at.y, at.z, at.x) * 2.03F + 7.7F;
        weight *= 0.55F;
    }
    return sum;
}

} // namespace orrery::art
