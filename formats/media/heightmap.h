#pragma once

#include "formats/media/image.h"

namespace orrery {

struct Interval {
    double low = 0;
    double high = 0;
};

/// Samples as the file holds them, with the first row to the north.
struct Heightmap {
    Grid<float> samples;
    float white = 0; ///< The sample of a white pixel: 255 or 65,535.
};

inline constexpr std::string_view heightmap_extension = ".png";

/// Reads an 8- or 16-bit PNG exactly. A coloured one gives its brightness, with a warning.
std::optional<Heightmap> decode_heightmap(ByteView file, const Reporter& report);

Interval range_of(const Grid<float>& samples);

} // namespace orrery
