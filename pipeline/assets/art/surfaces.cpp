#include "pipeline/assets/art/surfaces.h"

#include "pipeline/assets/art/canvas.h"
#include "runtime/land/noise.h"

namespace orrery::art {
namespace {

using land::TilingNoise;

/// Displaces a point by tiling noise, which bends straight features and keeps the texture seamless.
glm::vec2 warped(glm::vec2 at, float reach, std::uint32_t seed) {
    return at + reach * glm::vec2(TilingNoise{.features = 6, .seed = seed}.at(at),
                                  TilingNoise{.features = 6, .seed = seed + 1}.at(at));
}

/// Rises from -1 to 1 and falls again, once in each unit.
float zigzag(float place) {
    return 4 * std::abs(glm::fract(place) - 0.5F) - 1;
}

Colour sand_at(glm::vec2 at) {
    constexpr std::array<std::uint32_t, 3> damp_to_dry{0xB8A478, 0xD0BE90, 0xE2D4AA};
    const glm::vec2 bent = warped(at, 0.035F, 10);
    const float ripples = zigzag(22 * bent.x + 9 * bent.y);
    const float drifts = TilingNoise{.features = 4, .layers = 6, .fade = 0.7F, .seed = 12}.at(at);
    return ramp(damp_to_dry, 0.5F + 0.3F * drifts + 0.12F * ripples);
}

Colour grass_at(glm::vec2 at) {
    constexpr std::array<std::uint32_t, 5> lush_to_dry{0x3C6629, 0x4C7831, 0x5B8437, 0x708E40, 0x8C9650};
    const float pasture = TilingNoise{.features = 4, .layers = 6, .fade = 0.78F, .seed = 20}.at(at);
    const float thicket = TilingNoise{.features = 5, .layers = 2, .seed = 21}.at(at);
    const float bush = 1 - glm::smoothstep(0.1F, 0.3F + 0.4F * std::max(thicket, 0.0F),
                                           land::cell_distances(warped(at, 0.012F, 22), 36, 24).x);
    return glm::mix(ramp(lush_to_dry, 0.5F + 0.33F * pasture), rgb(0x2E5224),
                    0.7F * bush * glm::smoothstep(0.0F, 0.4F, thicket));
}

Colour rock_at(glm::vec2 at) {
    constexpr std::array<std::uint32_t, 5> dark_to_pale{0x4A4744, 0x666059, 0x7E776D, 0x958D81, 0xAAA497};
    const glm::vec2 bent = warped(at, 0.05F, 30);
    const glm::vec2 slabs = land::cell_distances(bent, 9, 32);
    const glm::vec2 stones = land::cell_distances(bent, 27, 33);
    const float cracks = 0.16F * (1 - glm::smoothstep(0.0F, 0.14F, slabs.y - slabs.x)) +
                         0.09F * (1 - glm::smoothstep(0.0F, 0.22F, stones.y - stones.x));
    const float strata = zigzag(5 * bent.x + 13 * bent.y);
    const float wear = TilingNoise{.features = 4, .layers = 6, .fade = 0.75F, .seed = 34}.at(at);
    return ramp(dark_to_pale, 0.53F + 0.27F * wear + 0.06F * strata - cracks);
}

Colour snow_at(glm::vec2 at) {
    constexpr std::array<std::uint32_t, 3> hollow_to_crest{0xD8E1F0, 0xEFF3F9, 0xFDFDFF};
    const float drifts =
        TilingNoise{.features = 5, .layers = 5, .fade = 0.6F, .seed = 42}.at(warped(at, 0.05F, 40));
    return ramp(hollow_to_crest, 0.8F - 0.8F * std::abs(drifts));
}

} // namespace

Image draw_surface(pack::Surface surface) {
    constexpr int side_px = 256;
    constexpr std::array painters{sand_at, grass_at, rock_at, snow_at};
    Image image({side_px, side_px});
    for (int y = 0; y < side_px; ++y) {
        for (int x = 0; x < side_px; ++x) {
            image.at(x, y) = to_rgba(painters[static_cast<std::size_t>(surface)](glm::vec2(x, y) / float{side_px}));
        }
    }
    return image;
}

} // namespace orrery::art
