#pragma once

#include "formats/base/colour.h"

/// Every x and width in VRAM is counted in halfwords, whatever the image's depth.
namespace orrery::psx {

inline constexpr int vram_width = 1'024;
inline constexpr int vram_height = 512;
inline constexpr int page_step_x = 64;
inline constexpr int page_side_texels = 256;
inline constexpr int clut_step_x = 16;
inline constexpr int tsb_blend_shift = 5;
inline constexpr int tsb_blend_mask = 3 << tsb_blend_shift;

struct VramRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    constexpr bool is_inside_vram() const {
        return x >= 0 && y >= 0 && x <= vram_width - width && y <= vram_height - height;
    }

    constexpr bool overlaps(const VramRect& other) const {
        return other.x < x + width && x < other.x + other.width && other.y < y + height &&
               y < other.y + other.height;
    }

    constexpr bool operator==(const VramRect&) const = default;
};

/// Five bits each of red, green and blue from the low end, then the semi-transparency (STP) bit.
using Colour = std::uint16_t;

inline constexpr Colour transparent = 0x0000;
inline constexpr Colour solid_black = 0x8000;

constexpr std::uint8_t widen_channel(int five_bits) {
    return static_cast<std::uint8_t>(five_bits << 3 | five_bits >> 2);
}

/// The five bits that widen to the value nearest `eight_bits`.
constexpr int narrow_channel(int eight_bits) {
    const int below = eight_bits >> 3;
    const int error = eight_bits - widen_channel(below);
    if (error > 0 && below < 31 && widen_channel(below + 1) - eight_bits < error) {
        return below + 1;
    }
    return error < 0 && eight_bits - widen_channel(below - 1) < -error ? below - 1 : below;
}

/// The GPU skips 0x0000, so black takes the STP bit to stay solid. Alpha is ignored.
constexpr Colour to_solid_colour(Rgba colour) {
    const auto packed = static_cast<Colour>(narrow_channel(colour.r) | narrow_channel(colour.g) << 5 |
                                            narrow_channel(colour.b) << 10);
    return packed == transparent ? solid_black : packed;
}

constexpr Rgba to_rgba(Colour colour) {
    if (colour == transparent) {
        return {};
    }
    return {widen_channel(colour & 31), widen_channel(colour >> 5 & 31), widen_channel(colour >> 10 & 31), 255};
}

/// Whether a primitive can reach all of an image that lies there.
constexpr bool is_within_page(const VramRect& pixels, int bits_per_pixel) {
    return pixels.x % page_step_x + pixels.width <= page_side_texels * bits_per_pixel / 16 &&
           pixels.y % page_side_texels + pixels.height <= page_side_texels;
}

/// Whether an image can lie within a page at all. One of 24 bits is never a texture.
constexpr bool fits_a_page(int width_halfwords, int height, int bits_per_pixel) {
    return bits_per_pixel <= 16 && is_within_page({0, 0, width_halfwords, height}, bits_per_pixel);
}

/// What a primitive needs to draw a 4-, 8- or 16-bit image.
struct TextureAddress {
    std::uint16_t tsb = 0;
    std::uint16_t cba = 0;
    std::uint8_t u = 0;
    std::uint8_t v = 0;
};

constexpr TextureAddress texture_address(int bits_per_pixel, const VramRect& pixels, const VramRect& clut) {
    const int page = pixels.x / page_step_x + 16 * (pixels.y / page_side_texels);
    const int depth_code = bits_per_pixel / 8;
    return {.tsb = static_cast<std::uint16_t>(page | depth_code << 7),
            .cba = static_cast<std::uint16_t>(clut.x / clut_step_x | clut.y << 6),
            .u = static_cast<std::uint8_t>(pixels.x % page_step_x * 16 / bits_per_pixel),
            .v = static_cast<std::uint8_t>(pixels.y % page_side_texels)};
}

} // namespace orrery::psx
