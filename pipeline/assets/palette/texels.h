#pragma once

#include "pipeline/assets/palette/image_to_tim.h"
#include "pipeline/assets/palette/shade.h"

namespace orrery::quantise {

/// Decides what the console does with each pixel of a set of images.
class TexelRules {
public:
    TexelRules(std::span<const TimSource> sources, Translucency translucency);

    Rgba texel(Rgba pixel) const;
    Image texels(const Image& image) const;

    /// Never returns the transparent colour.
    psx::Colour console_colour(Shade shade) const;

    /// The shade that stands for `shade` on the console: itself, unless it is a black that cannot be had.
    Shade drawable(Shade shade) const { return shade == 0 && has_blended_ ? near_black : shade; }

private:
    /// Solid black needs the STP bit, which would blend it along with the rest. Blue is the faintest channel.
    static constexpr Shade near_black = 1 << 10;

    std::uint8_t texel_alpha(std::uint8_t alpha) const;

    Translucency translucency_;
    bool has_blended_ = false;
};

} // namespace orrery::quantise
