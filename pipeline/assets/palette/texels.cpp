#include "pipeline/assets/palette/texels.h"

namespace orrery::quantise {

TexelRules::TexelRules(std::span<const TimSource> sources, Translucency translucency)
    : translucency_(translucency) {
    const auto is_blended = [this](Rgba pixel) { return texel_alpha(pixel.a) == blended_alpha; };
    has_blended_ = std::ranges::any_of(
        sources, [&](const TimSource& source) { return std::ranges::any_of(source.image.cells, is_blended); });
}

std::uint8_t TexelRules::texel_alpha(std::uint8_t alpha) const {
    constexpr int least_blended = 48;
    constexpr int least_solid = 208;
    if (translucency_ == Translucency::Off) {
        return is_solid({.a = alpha}) ? solid_alpha : clear_alpha;
    }
    if (translucency_ == Translucency::Added) {
        return alpha > 0 ? blended_alpha : clear_alpha;
    }
    if (alpha < least_blended) {
        return clear_alpha;
    }
    return alpha < least_solid ? blended_alpha : solid_alpha;
}

Rgba TexelRules::texel(Rgba pixel) const {
    const std::uint8_t alpha = texel_alpha(pixel.a);
    if (alpha == clear_alpha) {
        return {};
    }
    if (translucency_ == Translucency::Added) {
        const auto faded = [pixel](int channel) {
            return static_cast<std::uint8_t>((channel * pixel.a + 127) / 255);
        };
        return {faded(pixel.r), faded(pixel.g), faded(pixel.b), alpha};
    }
    const Rgba kept = pixel.with_alpha(alpha);
    return has_blended_ && shade_of(kept) == 0 ? texel_of(near_black) : kept;
}

Image TexelRules::texels(const Image& image) const {
    Image result(image.size());
    std::ranges::transform(image.cells, result.cells.begin(), [this](Rgba pixel) { return texel(pixel); });
    return result;
}

psx::Colour TexelRules::console_colour(Shade shade) const {
    return drawable(shade) == 0 ? psx::solid_black : drawable(shade);
}

} // namespace orrery::quantise
