#pragma once

#include "formats/media/image.h"
#include "pipeline/assets/palette/shade.h"

namespace orrery::quantise {

/// Texels of nearly one colour.
struct Bin {
    Point mean{0};
    float weight = 0;
};

/// The images' colours, whatever the order of the images or of their pixels.
struct Histogram {
    std::vector<Bin> coarse; ///< One for each shade in use.
    std::vector<Bin> fine;   ///< Up to eight for each shade, split at the shade in each channel.
    std::size_t texel_count = 0;
};

struct ShadesInUse {
    std::vector<Shade> shades; ///< In rising order.
    bool has_clear = false;

    std::size_t entry_count() const { return shades.size() + (has_clear ? 1 : 0); }
};

ShadesInUse shades_in_use(std::span<const Image> texels);

/// `shades` are those in use.
Histogram histogram_of(std::span<const Image> texels, std::span<const Shade> shades);

} // namespace orrery::quantise
