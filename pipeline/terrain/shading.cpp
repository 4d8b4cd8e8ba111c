#include "pipeline/terrain/shading.h"

#include "pipeline/art/canvas.h"
#include "pipeline/art/noise.h"

#include <tbb/parallel_for.h>

namespace orrery {
namespace {

art::Colour land_colour(float above_sea_m, glm::vec3 normal, float patchiness) {
    constexpr std::array<std::uint32_t, 5> by_height{0x5E9443, 0x4C7F3A, 0x6E7A40, 0x7E7050, 0x857E76};
    constexpr float snow_line_m = 900;

    const float height_m = above_sea_m + 130 * patchiness;
    art::Colour colour = art::ramp(by_height, height_m / snow_line_m);
    colour = glm::mix(colour, art::rgb(0x7C7770), glm::smoothstep(0.14F, 0.3F, 1 - normal.z + 0.05F * patchiness));
    colour = glm::mix(colour, art::rgb(0xF4F6FA),
                      glm::smoothstep(snow_line_m - 40, snow_line_m + 60, height_m) *
                          glm::smoothstep(0.6F, 0.8F, normal.z));
    return glm::mix(art::rgb(0xD6C896), colour, glm::smoothstep(1.0F, 8.0F, above_sea_m));
}

} // namespace

Image shade_relief(const Relief& relief, const Shading& shading) {
    constexpr float shallows_m = 24;
    constexpr double patch_size_m = 700;
    const glm::vec3 to_sun = glm::normalize(glm::vec3(-0.6F, -0.45F, 0.66F));

    Image image(relief.altitudes_m.size());
    tbb::parallel_for(0, image.height, [&](int y) {
        for (int x = 0; x < image.width; ++x) {
            const auto above_sea_m = static_cast<float>(relief.altitudes_m.at(x, y) - shading.sea_level_m);
            if (shading.shows_water && above_sea_m <= 0) {
                const art::Colour deep =
                    art::Colour(deep_sea_colour.r, deep_sea_colour.g, deep_sea_colour.b, 255) / 255.0F;
                image.at(x, y) = art::to_rgba(
                    glm::mix(art::rgb(0x408F99), deep, glm::smoothstep(0.0F, shallows_m, -above_sea_m)));
                continue;
            }
            const glm::vec3 normal = relief.normal_at(x, y);
            const float patchiness = art::fractal_noise({glm::dvec2(x, y) * relief.cell_m() / patch_size_m, 0}, 3);
            const float sun = std::max(0.0F, glm::dot(normal, to_sun));
            const glm::vec3 light =
                shading.is_lit ? glm::vec3(0.33F, 0.37F, 0.46F) + glm::vec3(1, 0.94F, 0.8F) * sun : glm::vec3(1);
            image.at(x, y) = art::to_rgba(land_colour(above_sea_m, normal, patchiness) * art::Colour(light, 1));
        }
    });
    return image;
}

} // namespace orrery
