#pragma once

#include "formats/media/image.h"
#include "formats/psx/vram.h"

namespace orrery {

/// The console has no alpha channel: a pixel is drawn or it is not.
constexpr bool is_solid(Rgba pixel) {
    return pixel.a >= 128;
}

/// How many palette entries would keep every colour that the console can show, transparency included.
std::size_t count_console_colours(const Image& image);

/// At most `most_entries` colours. If any pixel is transparent, so is entry 0, and no other entry ever is.
/// An image with few enough colours keeps them all.
std::vector<psx::Colour> choose_palette(const Image& image, std::size_t most_entries);

} // namespace orrery
