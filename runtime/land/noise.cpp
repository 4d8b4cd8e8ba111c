#include "runtime/land/noise.h"

#include "formats/base/random.h"

namespace orrery::land {
namespace {

/// Each coordinate is from -1 to 1.
glm::vec2 random_vector(glm::ivec2 cell, int period, std::uint32_t seed) {
    const glm::uvec2 wrapped((cell % period + period) % period);
    const std::uint32_t bits = scramble(wrapped.x * 73'856'093U + wrapped.y * 19'349'663U + seed * 83'492'791U + 1);
    return glm::vec2(bits & 0xFFFFU, bits >> 16) / 32'767.5F - 1.0F;
}

float gradient_noise(glm::vec2 place, int period, std::uint32_t seed) {
    const glm::ivec2 cell(glm::floor(place));
    const glm::vec2 into = place - glm::vec2(cell);
    const glm::vec2 blend = into * into * into * (into * (into * 6.0F - 15.0F) + 10.0F);
    const auto corner = [&](int x, int y) {
        return glm::dot(random_vector(cell + glm::ivec2(x, y), period, seed), into - glm::vec2(x, y));
    };
    return glm::mix(glm::mix(corner(0, 0), corner(1, 0), blend.x), glm::mix(corner(0, 1), corner(1, 1), blend.x),
                    blend.y);
}

} // namespace

float TilingNoise::at(glm::vec2 place) const {
    float sum = 0;
    float strength = 1.5F;
    for (int layer = 0; layer < layers; ++layer) {
        const int period = features << layer;
        // Gradient noise is 0 at its lattice's points, so no two layers share theirs.
        const glm::vec2 shift = glm::vec2(0.37F, 0.61F) * static_cast<float>(layer + 1);
        sum += strength * gradient_noise(place * static_cast<float>(period) + shift, period,
                                         seed * 16 + static_cast<std::uint32_t>(layer));
        strength *= fade;
    }
    return sum;
}

glm::vec2 cell_distances(glm::vec2 place, int across, std::uint32_t seed) {
    const glm::vec2 scaled = place * static_cast<float>(across);
    glm::vec2 nearest(2);
    for (int down = -1; down <= 1; ++down) {
        for (int right = -1; right <= 1; ++right) {
            const glm::ivec2 cell = glm::ivec2(glm::floor(scaled)) + glm::ivec2(right, down);
            const float distance =
                glm::distance(scaled, glm::vec2(cell) + 0.5F + 0.45F * random_vector(cell, across, seed));
            nearest = {glm::min(nearest.x, distance), glm::clamp(distance, nearest.x, nearest.y)};
        }
    }
    return nearest;
}

} // namespace orrery::land
