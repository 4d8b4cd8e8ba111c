#pragma once

#include "formats/media/grid.h"
#include "formats/psx/vram.h"

#include <optional>
#include <span>

namespace orrery {

/// Two 320 x 240 frame buffers, one above the other.
inline constexpr psx::VramRect frame_buffers{0, 0, 320, 480};

struct TextureShape {
    Size size_px; ///< At most 256 a side.
    int bits_per_pixel = 8;

    /// With its CLUT.
    std::size_t halfwords() const;
};

struct TexturePlace {
    psx::VramRect pixels;
    psx::VramRect clut; ///< Empty for 16-bit.
};

/// Places each texture clear of the others and of the frame buffers, and within one page so that a single primitive
/// can draw it. Nothing if they do not all fit.
std::optional<std::vector<TexturePlace>> place_in_vram(std::span<const TextureShape> shapes);

} // namespace orrery
