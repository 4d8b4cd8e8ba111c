#pragma once

#include "formats/io/diagnostics.h"
#include "formats/io/grid.h"
#include "formats/psx/vram.h"

#include <optional>
#include <set>
#include <span>

namespace orrery {

/// Two 320 x 240 frame buffers, one above the other.
inline constexpr psx::VramRect frame_buffers{0, 0, 320, 480};

/// Kept for the four surfaces of whichever level is loaded.
inline constexpr psx::VramRect surfaces_pixels{960, 384, 64, 128};
inline constexpr psx::VramRect surfaces_clut{0, 511, 256, 1};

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

/// Places each texture clear of the others, the frame buffers and the surfaces, and within one page so that a
/// single primitive can draw it. Nothing if they do not all fit.
std::optional<std::vector<TexturePlace>> place_in_vram(std::span<const TextureShape> shapes);

/// For a place that the user gave with `--clut`.
bool check_clut_place(const psx::VramRect& clut, const psx::VramRect& pixels, const Reporter& report);

/// An image or a CLUT, and the groups that it is loaded with.
struct VramItem {
    Size halfwords;
    std::optional<int> bits_per_pixel; ///< Nothing for a CLUT.
    std::set<std::size_t> groups;
};

/// Gives each item one place, clear of every item that shares a group with it. Nothing for those with no room.
std::vector<std::optional<psx::VramRect>> place_in_vram(std::span<const VramItem> items);

} // namespace orrery
