#pragma once

#include "formats/media/image.h"

namespace orrery {

struct IndexedImage {
    Grid<std::uint8_t> indices; ///< Each is within the palette.
    std::vector<Rgba> palette;  ///< In the file's order, with unused and repeated entries.
};

/// Nothing if the file is not a palette PNG, is damaged or is too large. Use `decode_image` to report faults.
std::optional<IndexedImage> decode_indexed_png(ByteView file);

} // namespace orrery
