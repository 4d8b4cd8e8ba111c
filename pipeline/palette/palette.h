#pragma once

#include "formats/media/image.h"
#include "formats/psx/vram.h"

namespace orrery {

/// With no translucency, a pixel is drawn or it is not.
constexpr bool is_solid(Rgba pixel) {
    return pixel.a >= 128;
}

/// How many palette entries would keep every colour that the console can show, transparency included, with no
/// translucency.
std::size_t count_console_colours(const Image& image);

} // namespace orrery
