#pragma once

#include "formats/io/grid.h"

#include <cmath>
#include <cstdint>

namespace orrery::elevation {

struct SampleType {
    enum class Kind { Unsigned, Signed, Float };

    Kind kind = Kind::Unsigned;
    int bits = 16;

    std::size_t bytes() const { return static_cast<std::size_t>(bits / 8); }

    /// Whether paint programs save this type.
    bool is_of_image() const { return kind == Kind::Unsigned && bits <= 16; }
    float white() const { return static_cast<float>((1 << bits) - 1); }

    auto operator<=>(const SampleType&) const = default;
};

/// Takes a little-endian sample, at any alignment.
using SampleReader = float (*)(const std::uint8_t*);

/// Null for a type that is not read.
SampleReader reader_for(SampleType type);

/// The mean squared step between neighbours in a row, over the variance: near 0 for land at any scale, and 2 for
/// noise. `sample_at` takes x and y, and what is not finite is left out.
template <typename SampleAt>
double roughness(Size size, SampleAt sample_at) {
    constexpr int rows_looked_at = 256;
    double count = 0;
    double mean = 0;
    double squared_deviations = 0;
    double squared_steps = 0;
    for (int y = 0; y < size.height; y += 1 + size.height / rows_looked_at) {
        for (int x = 1; x < size.width; ++x) {
            const double sample = sample_at(x, y);
            if (const double step = sample - sample_at(x - 1, y); std::isfinite(step)) {
                const double deviation = sample - mean;
                mean += deviation / ++count;
                squared_deviations += deviation * (sample - mean);
                squared_steps += step * step;
            }
        }
    }
    return squared_deviations > 0 ? squared_steps / squared_deviations : 0;
}

/// With fewer samples than this, roughness tells nothing.
inline constexpr std::size_t least_samples_to_judge = 64;

} // namespace orrery::elevation
