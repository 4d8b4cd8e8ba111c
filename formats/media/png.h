#pragma once

#include "formats/media/image.h"

namespace orrery {

enum class PngEffort {
    Quick, ///< One filter and the lightest compression.
    Small, ///< The filter that suits the picture, and a longer search for matches.
};

/// 8-bit RGBA.
Bytes encode_png(const Image& image, PngEffort effort = PngEffort::Small);

/// 16-bit greyscale.
Bytes encode_png(const Grid<std::uint16_t>& samples);

} // namespace orrery
