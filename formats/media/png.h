#pragma once

#include "formats/media/image.h"

#include <functional>

namespace orrery {

enum class PngEffort {
    Quick, ///< One filter and the lightest compression.
    Small, ///< The filter that suits the picture, and a longer search for matches.
};

/// 8-bit RGBA.
Bytes encode_png(const Image& image, PngEffort effort = PngEffort::Small);

/// Gives the rows of a picture from `top` to just before `bottom`. The rows need last only until the next call.
using RowSource = std::function<std::span<const Rgba>(int top, int bottom)>;

/// Gives the same bytes, but asks for the picture a band at a time, so that it is never in memory twice.
Bytes encode_png(Size size, const RowSource& rows_of, PngEffort effort);

/// 16-bit greyscale.
Bytes encode_png(const Grid<std::uint16_t>& samples);

} // namespace orrery
