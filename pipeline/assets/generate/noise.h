#pragma once

#include "formats/base/random.h"

#include <glm/vec2.hpp>

namespace orrery::generate {

/// A random number from `low` up to `high`.
float uniform(Random& random, float low, float high);

/// Gradient noise over the plane, which shows its lattice less than value noise does.
class Noise {
public:
    /// Takes its pattern from `random`. Each octave after the first is half as wide and `roughness` times as high.
    Noise(Random& random, float wavelength_m, int octaves, float roughness = 0.5F);

    /// The value runs from about -1 to 1, and is mostly within half of that.
    float at(glm::vec2 place_m) const;

    /// Two unrelated values, for pushing a place about.
    glm::vec2 vector_at(glm::vec2 place_m) const;

private:
    float sum_octaves(glm::vec2 place_m, std::uint32_t key) const;

    std::uint32_t key_;
    float wavelength_m_;
    int octaves_;
    float roughness_;
};

} // namespace orrery::generate
