#pragma once

#include "formats/media/image.h"
#include "formats/psx/vram.h"

namespace orrery::psx {

struct TimBlock {
    VramRect rect;
    Bytes halfwords;

    bool operator==(const TimBlock&) const = default;
};

struct Tim {
    int bits_per_pixel = 16;
    std::optional<TimBlock> clut;
    TimBlock pixels;

    Size size_px() const { return {pixels.rect.width * 16 / bits_per_pixel, pixels.rect.height}; }
    bool is_indexed() const { return bits_per_pixel <= 8; }
    int palette_count() const;

    bool operator==(const Tim&) const = default;
};

/// Accepts what real tools write, with a warning for each deviation from the format.
std::optional<Tim> read_tim(ByteView file, const Reporter& report);

/// Reads a TIM that is a project's source. The deviations get no warning, and a file with no pixels is an error.
std::optional<Tim> read_source_tim(ByteView file, const Reporter& report);

Bytes write_tim(const Tim& tim);

/// An indexed TIM with no CLUT is shown in greys.
Image tim_to_image(const Tim& tim, int palette = 0);

/// The width in halfwords that holds `size_px`, padded so that the image uploads as whole words.
int padded_width_halfwords(Size size_px, int bits_per_pixel);

// These make a TIM that is not yet placed. Padding is transparent, where the depth or the palette has that.

/// `palette` is filled up to 16 or 256 entries.
Tim make_indexed_tim(const Grid<std::uint8_t>& indices, std::span<const Colour> palette, int bits_per_pixel);
Tim make_16_bit_tim(const Grid<Colour>& colours);
Tim make_24_bit_tim(const Image& image);

} // namespace orrery::psx
