#include "pipeline/art/planets.h"

#include "pipeline/art/canvas.h"
#include "pipeline/art/noise.h"

namespace orrery::art {
namespace {

struct Ground {
    Colour colour;
    float glow = 0; ///< How much it shines by itself, from 0 to 1.
};

template <typename GroundAt>
Image draw_sphere(Colour air, GroundAt ground_at) {
    const glm::vec3 to_sun = glm::normalize(glm::vec3(-0.55F, -0.5F, 0.67F));
    Image image({192, 192});
    Canvas canvas = Canvas::centred_on(image);
    canvas.shade([&](glm::vec2 point) {
        const float coverage = canvas.coverage(glm::length(point) - 0.995F);
        if (coverage == 0) {
            return Colour{};
        }
        const glm::vec3 normal(point, std::sqrt(std::max(0.0F, 1 - glm::dot(point, point))));
        const Ground ground = ground_at(normal);
        const float light = 0.2F + 0.92F * glm::smoothstep(-0.25F, 0.95F, glm::dot(normal, to_sun));
        const float rim = (1 - normal.z) * (1 - normal.z) * air.a;
        const glm::vec3 lit = glm::vec3(ground.colour) * glm::mix(light, 1.0F, ground.glow);
        return Colour(glm::mix(lit, glm::vec3(air) * (0.35F + 0.65F * light), rim), coverage);
    });
    return image;
}

/// 1 along the lines where noise crosses zero, falling to 0 at `width` from them.
float veins(glm::vec3 at, float width) {
    return 1 - glm::smoothstep(0.0F, width, std::abs(fractal_noise(at, 4)));
}

} // namespace

Image draw_rock_planet() {
    return draw_sphere(rgb(0xC8B8A8, 0.3F), [](glm::vec3 at) {
        constexpr std::array<std::uint32_t, 4> stone{0x4C4441, 0x7D7068, 0xA8988A, 0xD2C5B4};
        const float height = fractal_noise(at * 3.0F, 5);
        const float towards_sun = fractal_noise(at * 3.0F - 0.06F, 5);
        return Ground{ramp(stone, 0.55F + 0.45F * height + 1.6F * (height - towards_sun))};
    });
}

Image draw_ice_planet() {
    return draw_sphere(rgb(0xBFE8FF, 0.7F), [](glm::vec3 at) {
        constexpr std::array<std::uint32_t, 3> ice{0x78AED6, 0xC4E2F4, 0xFAFDFF};
        const Colour sheet = ramp(ice, 0.55F + 0.7F * fractal_noise(at * 2.2F + 20.0F, 4));
        return Ground{glm::mix(sheet, rgb(0x2F6FA8), 0.75F * veins(at * 2.0F + 40.0F, 0.06F))};
    });
}

Image draw_lava_planet() {
    return draw_sphere(rgb(0xFF6A2A, 0.8F), [](glm::vec3 at) {
        constexpr std::array<std::uint32_t, 3> crust{0x24161A, 0x4E3230, 0x7A5446};
        constexpr std::array<std::uint32_t, 3> melt{0x8A1808, 0xF0561A, 0xFFD866};
        const float heat = veins(at * 2.4F + 60.0F, 0.15F);
        const float molten = glm::smoothstep(0.0F, 0.5F, heat);
        return Ground{
            glm::mix(ramp(crust, 0.5F + 0.7F * fractal_noise(at * 6.0F, 3)), ramp(melt, heat * heat), molten),
            molten};
    });
}

Image draw_gas_planet() {
    return draw_sphere(rgb(0xFFE0B0, 0.6F), [](glm::vec3 at) {
        constexpr std::array<std::uint32_t, 5> bands{0x7A3F2C, 0xC07A48, 0xF0D9B0, 0xD9A066, 0xFFF3DC};
        const float latitude = at.y + 0.25F * at.x + 0.06F * fractal_noise(at * 4.5F, 3);
        const Colour band = ramp(bands, 0.5F + 0.75F * fractal_noise({latitude * 6, 3.3F, 9.1F}, 3));
        const float from_storm = glm::length(glm::vec2(at.x - 0.2F, (latitude - 0.36F) * 1.9F));
        return Ground{glm::mix(rgb(0xC2482C), band, glm::smoothstep(0.1F, 0.24F, from_storm))};
    });
}

Image draw_ocean_planet() {
    return draw_sphere(rgb(0x8CD0FF, 0.9F), [](glm::vec3 at) {
        constexpr std::array<std::uint32_t, 3> sea{0x123C86, 0x1A5CB0, 0x38A8CC};
        constexpr std::array<std::uint32_t, 4> land{0xC8C080, 0x4FA050, 0x2F7440, 0x8C7A58};
        const float height = fractal_noise(at * 2.1F + 83.0F, 5) - 0.06F;
        const Colour surface =
            glm::mix(ramp(sea, 1 + 3 * height), ramp(land, 2.4F * height), glm::smoothstep(-0.01F, 0.01F, height));
        const float cloud =
            glm::smoothstep(0.12F, 0.6F, fractal_noise(at * glm::vec3(2.6F, 5.5F, 2.6F) + 11.0F, 4));
        return Ground{glm::mix(surface, rgb(0xFFFFFF), 0.9F * cloud)};
    });
}

Image draw_pulsar_planet() {
    return draw_sphere(rgb(0xB040FF), [](glm::vec3 at) {
        constexpr std::array<std::uint32_t, 4> plasma{0x40148C, 0x9A40E8, 0xF098FF, 0xFFFFFF};
        return Ground{ramp(plasma, 0.6F * at.z * at.z + 0.45F * veins(at * 2.6F + 5.0F, 0.25F)), 1};
    });
}

} // namespace orrery::art
