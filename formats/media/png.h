#pragma once

#include "formats/media/image.h"

namespace orrery {

Bytes encode_png(const Image& image);

/// 16-bit greyscale.
Bytes encode_png(const Grid<std::uint16_t>& samples);

} // namespace orrery
