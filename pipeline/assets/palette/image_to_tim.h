#pragma once

#include "formats/media/indexed_png.h"
#include "formats/psx/tim.h"

namespace orrery {

enum class Dither { None, Ordered, Diffusion };

/// What alpha means. The console has only the STP bit, which blends a pixel when its primitive asks for that.
enum class Translucency {
    Off,     ///< Under 128 is clear, and the rest solid.
    Blended, ///< Under 48 is clear, under 208 has STP, and the rest is solid.
    Added,   ///< Colour is multiplied by alpha, and every drawn pixel has STP.
};

/// With no translucency, a pixel is drawn or it is not.
constexpr bool is_solid(Rgba pixel) {
    return pixel.a >= 128;
}

struct TimSource {
    Image image;
    /// The same picture, if it came with a palette. Ignored if of another size.
    std::optional<IndexedImage> indexed;
};

struct TimSettings {
    int bits_per_pixel = 8;
    Dither dither = Dither::None;
    Translucency translucency = Translucency::Blended;
};

/// A TIM for each source, not yet placed in VRAM. At 4 and 8 bits all have one palette, which does not depend on
/// their order. Black stays solid, and transparent stays transparent (but for 24-bit, which has no transparency).
/// Sources that all came with the same palette keep it, and their indices, if those fit the depth.
std::vector<psx::Tim> images_to_tims(std::span<const TimSource> sources, const TimSettings& settings);

/// The least of 4, 8 and 16 bits at which the sources together lose no console colour, and no index of their own.
int lossless_depth(std::span<const TimSource> sources, Translucency translucency);

// These take one image, with translucency off.
int lossless_depth(const Image& image);
psx::Tim image_to_tim(const Image& image, int bits_per_pixel, Dither dither);

} // namespace orrery
