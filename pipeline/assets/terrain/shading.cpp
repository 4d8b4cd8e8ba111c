#include "pipeline/assets/terrain/shading.h"

#include "formats/base/palette.h"
#include "pipeline/assets/art/canvas.h"
#include "pipeline/assets/art/surfaces.h"
#include "runtime/land/exposure.h"

namespace orrery {

land::Light map_light() {
    return {.to_light = glm::normalize(glm::vec3(-0.6F, -0.45F, 0.66F)),
            .direct = {0.95F, 0.9F, 0.78F},
            .ambient = {0.42F, 0.46F, 0.55F},
            .clearness = 0};
}

glm::mat4 builtin_surface_colours() {
    const auto [sand, grass, rock, snow] = art::surface_colours;
    return {art::rgb(sand), art::rgb(grass), art::rgb(rock), art::rgb(snow)};
}

glm::mat4 mean_colours(const SurfaceImages& images) {
    const auto mean = [](const Image& image) { return glm::vec4(land::mean_colour(image, image.bounds()), 1); };
    return {mean(images[0]), mean(images[1]), mean(images[2]), mean(images[3])};
}

glm::vec3 Shading::unlit_colour(Rgba texel, float altitude_m) const {
    constexpr float shallows_m = 24;
    const float depth_m = climate.sea_level_m - altitude_m;
    if (depth_m < -land::shore_margin_m) {
        return surface_colours * land::GroundMap::cover_of(texel);
    }
    const float deepness = depth_m <= land::shore_margin_m ? 0.7F : glm::smoothstep(0.0F, shallows_m, depth_m);
    return glm::mix(art::rgb(0x408F99), land::to_shares(colours::deep_sea), deepness);
}

glm::vec3 Shading::light_on(Rgba texel, float altitude_m) const {
    const bool is_sea = altitude_m <= climate.sea_level_m + land::shore_margin_m;
    const float brightness = is_sea ? light.brightness(light.to_light.z, 0.5F) : land::to_shares(texel).a;
    return glm::mix(light.darkest(), light.brightest(), brightness);
}

ShadedRelief::ShadedRelief(const land::Relief& relief, const Shading& shading)
    : shading_(shading), map_(relief, shading.climate, shading.light), image_(map_.texels().size()) {
    shade(relief, image_.bounds());
}

void ShadedRelief::update(const land::Relief& relief, Rect samples) {
    shade(relief, map_.update(relief, samples));
}

void ShadedRelief::shade(const land::Relief& relief, Rect texels) {
    const Grid<float>& altitudes_m = relief.altitudes_m;
    for (int y = texels.y; y < texels.bottom(); ++y) {
        for (int x = texels.x; x < texels.right(); ++x) {
            const float altitude_m = altitudes_m.at(land::nearest_sample(x, image_.width, altitudes_m.width),
                                                    land::nearest_sample(y, image_.height, altitudes_m.height));
            const Rgba texel = map_.texels().at(x, y);
            image_.at(x, y) = land::from_shares(
                {shading_.unlit_colour(texel, altitude_m) * shading_.light_on(texel, altitude_m), 1});
        }
    }
}

} // namespace orrery
