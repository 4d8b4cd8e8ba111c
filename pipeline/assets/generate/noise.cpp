#include "pipeline/assets/generate/noise.h"

#include <glm/glm.hpp>

namespace orrery::generate {
namespace {

/// Maps the low 16 bits to the range -1 to 1.
float signed_fraction(std::uint32_t bits) {
    return static_cast<float>(bits & 0xFFFFU) / 32'767.5F - 1;
}

float gradient_noise(glm::vec2 at, std::uint32_t key) {
    constexpr float to_unit_range = 1.7F;
    const glm::vec2 floor = glm::floor(at);
    const glm::uvec2 cell{glm::ivec2(floor)};
    const glm::vec2 within = at - floor;
    const glm::vec2 blend = within * within * within * (within * (within * 6.0F - 15.0F) + 10.0F);
    const auto corner = [&](unsigned x, unsigned y) {
        const std::uint32_t bits = scramble(key + (cell.x + x) * 0x9E37'79B1U + (cell.y + y) * 0x7FEB'352DU);
        return glm::dot(glm::vec2(signed_fraction(bits), signed_fraction(bits >> 16)), within - glm::vec2(x, y));
    };
    const auto edge = [&](unsigned y) { return glm::mix(corner(0, y), corner(1, y), blend.x); };
    return to_unit_range * glm::mix(edge(0), edge(1), blend.y);
}

} // namespace

float uniform(Random& random, float low, float high) {
    return glm::mix(low, high, (signed_fraction(random.next()) + 1) / 2);
}

Noise::Noise(Random& random, float wavelength_m, int octaves, float roughness)
    : key_(random.next()), wavelength_m_(wavelength_m), octaves_(octaves), roughness_(roughness) {}

float Noise::at(glm::vec2 place_m) const {
    return sum_octaves(place_m, key_);
}

glm::vec2 Noise::vector_at(glm::vec2 place_m) const {
    return {sum_octaves(place_m, key_), sum_octaves(place_m, ~key_)};
}

float Noise::sum_octaves(glm::vec2 place_m, std::uint32_t key) const {
    // Each octave is turned and shifted, so that no lattice lines up with the grid or with another.
    const glm::mat2 turn(0.8F, 0.6F, -0.6F, 0.8F);
    glm::vec2 at = place_m / wavelength_m_;
    float sum = 0;
    float weight = 1;
    for (int octave = 0; octave < octaves_; ++octave) {
        key = scramble(key + 1);
        at = turn * at + glm::vec2(signed_fraction(key), signed_fraction(key >> 16));
        sum += weight * gradient_noise(at, key);
        at *= 2.0F;
        weight *= roughness_;
    }
    return sum;
}

} // namespace orrery::generate
