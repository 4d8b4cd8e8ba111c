#include "pipeline/assets/art/planets.h"

#include "formats/base/random.h"
#include "formats/io/real.h"
#include "pipeline/assets/art/noise.h"

#include <glm/gtc/constants.hpp>
#include <tbb/parallel_for.h>

#include <map>

namespace orrery::art {
namespace {

using Stops = std::array<std::uint32_t, 5>;

/// What a seed decides.
struct PlanetTraits {
    glm::vec3 offset; ///< Shifts where the noise is sampled.
    std::uint32_t seed;

    float noise(glm::vec3 at, int octaves) const { return fractal_noise(at + offset, octaves); }
    glm::vec3 swirl(glm::vec3 at) const {
        return {noise(at + 3.0F, 2), noise(at + 17.0F, 2), noise(at + 31.0F, 2)};
    }

    /// 1 along the lines where noise crosses zero, falling to 0 at `width` from them.
    float veins(glm::vec3 at, float width) const {
        return 1 - glm::smoothstep(0.0F, width, std::abs(noise(at, 4)));
    }

    glm::vec3 shade(std::initializer_list<Stops> choices, float share) const {
        return ramp(choices.begin()[seed % choices.size()], share);
    }
};

struct Land {
    Ground ground;
    float height = 0; ///< In radii, exaggerated.
};

/// A bowl with a raised rim in each cell of a grid.
float craters(glm::vec3 at) {
    const glm::uvec3 cell{glm::ivec3(glm::floor(at))};
    Random random{seed_of_cell(cell)};
    const float radius = 0.24F + 0.1F * to_float(random.next_signed());
    const glm::vec3 jitter{to_float(random.next_signed()), to_float(random.next_signed()),
                           to_float(random.next_signed())};
    const float share = glm::distance(glm::fract(at), 0.5F + jitter * (0.5F - 1.4F * radius)) / radius;
    return radius * (1.35F * glm::smoothstep(0.45F, 1.0F, share) - 1 - 0.35F * glm::smoothstep(1.0F, 1.4F, share));
}

Land moon_at(glm::vec3 at, const PlanetTraits& traits) {
    const float plains = traits.noise(at * 1.9F + 0.5F * traits.swirl(at * 2.0F), 5);
    const float pits = craters(at * 2.6F + traits.offset) / 2.6F + craters(at * 5.3F + traits.offset) / 5.3F +
                       craters(at * 11.0F) / 11;
    const glm::vec3 colour = traits.shade({{0x3A3440, 0x675858, 0x9A8268, 0xBFAE94, 0xE6DDCC},
                                           {0x47221E, 0x8C3F24, 0xC4703A, 0xE0A668, 0xF4DCB0},
                                           {0x2C3442, 0x4E5C66, 0x868A7C, 0xB8B090, 0xE8E4D0}},
                                          0.58F + 0.6F * plains + 1.5F * pits);
    return {{colour}, 0.5F * pits + 0.025F * traits.noise(at * 7.0F, 3)};
}

Land ocean_at(glm::vec3 at, const PlanetTraits& traits) {
    const float height = traits.noise(at * 2.3F + 0.4F * traits.swirl(at * 3.0F), 5) - 0.02F;
    const float is_land = glm::smoothstep(-0.012F, 0.012F, height);
    const glm::vec3 sea = traits.shade(
        {{0x0C2A70, 0x103C90, 0x1858B0, 0x2088C4, 0x50D0D4}, {0x0A3050, 0x0C4C70, 0x107088, 0x20A0A0, 0x70E0C0}},
        1 + 3.2F * height);
    const glm::vec3 land = traits.shade({{0xD8C888, 0x58A848, 0x2C7440, 0x94784C, 0xE8E4DC},
                                         {0xE8D098, 0xC09848, 0x7C8C38, 0x8C5434, 0xD8C8B8},
                                         {0xD8C0A0, 0x9868A8, 0x5C4C98, 0x4C7868, 0xE0E0F0}},
                                        1.9F * height + 0.3F * traits.noise(at * 5.0F + 9.0F, 2) + 0.12F);
    const float ice = glm::smoothstep(1.08F, 1.14F, std::abs(at.y) + 0.3F * height);
    const float cloud =
        0.92F *
        glm::smoothstep(0.1F, 0.55F,
                        traits.noise(at * glm::vec3(2.6F, 5.5F, 2.6F) + 1.1F * traits.swirl(at * 2.4F + 5.0F), 4));
    const float white = std::max(ice, cloud);
    return {{.colour = glm::mix(glm::mix(sea, land, is_land), glm::vec3(1), white),
             .gloss = (1 - is_land) * (1 - white)},
            0.06F * std::max(height, 0.0F) + 0.008F * cloud};
}

Land ice_at(glm::vec3 at, const PlanetTraits& traits) {
    const float sheets = traits.noise(at * 2.4F + 0.6F * traits.swirl(at * 2.0F), 5);
    const float cracks = std::max(traits.veins(at * 1.8F + 40.0F, 0.05F), 0.6F * traits.veins(at * 3.6F, 0.05F));
    const glm::vec3 ice = traits.shade({{0x3868B0, 0x68B0DC, 0xB0E0F0, 0xF0F8FF, 0xFFF0E8},
                                        {0x5858A8, 0x9098D8, 0xC8D4F4, 0xF8F4FF, 0xFFE4F0},
                                        {0x287888, 0x60B8B8, 0xB0E8DC, 0xF0FFF8, 0xFFF8E0}},
                                       0.58F + 0.7F * sheets);
    const glm::vec3 stain = rgb(traits.seed % 2 == 0 ? 0x9C5840 : 0x204C90);
    return {{.colour = glm::mix(ice, stain, 0.75F * cracks), .gloss = 0.5F}, 0.03F * sheets - 0.006F * cracks};
}

Land lava_at(glm::vec3 at, const PlanetTraits& traits) {
    const float rough = traits.noise(at * 6.0F, 4);
    const float lakes = glm::smoothstep(0.35F, 0.6F, traits.noise(at * 1.9F + 23.0F, 4));
    const float heat =
        std::max(traits.veins(at * 2.4F + 0.4F * traits.swirl(at * 4.0F), 0.13F), lakes) * (0.88F + 0.3F * rough);
    const float molten = glm::smoothstep(0.0F, 0.5F, heat);
    const glm::vec3 crust = traits.shade(
        {{0x1C141C, 0x342428, 0x543834, 0x7A5848, 0x988068}, {0x181820, 0x2C2C38, 0x48444C, 0x786C50, 0xC0B050}},
        0.45F + 0.7F * rough);
    const glm::vec3 melt = traits.shade({{0x701008, 0xC02C0C, 0xF4641A, 0xFFB038, 0xFFF0A0}}, heat * heat);
    return {{glm::mix(crust, melt, molten), molten}, 0.035F * rough * (1 - molten)};
}

Land gas_at(glm::vec3 at, const PlanetTraits& traits) {
    const glm::vec3 from_storm = (at - glm::vec3(0.47F, -0.36F, 0)) * glm::vec3(1, 1.9F, 1);
    const float storm = 1 - glm::smoothstep(0.1F, 0.26F, glm::length(from_storm));
    const glm::vec3 eddy = traits.swirl(at * glm::vec3(4, 8, 4));
    const float latitude = at.y + 0.05F * traits.noise(at * 5.0F + 1.5F * eddy, 3) + 0.6F * storm * from_storm.y;
    const glm::vec3 band = traits.shade({{0x5C3038, 0xB0643C, 0xF0D8B0, 0xD49858, 0xFFF4E0},
                                         {0x1C2C78, 0x3868C0, 0x98D8E8, 0x48A0C0, 0xF0FFFF},
                                         {0x6C5038, 0xC09C58, 0xF4E4B8, 0xA8A888, 0xFFF8E8},
                                         {0x40204C, 0x9848A0, 0xF4C8D0, 0xD07888, 0xFFF0E0}},
                                        0.5F + 0.8F * traits.noise({latitude * 6, 3.3F, 9.1F}, 3) + 0.07F * eddy.x);
    const glm::vec3 eye = traits.shade(
        {{0xE89058, 0xD86838, 0xB83C28, 0xD86040, 0xF0A070}, {0xE0F4FF, 0x5078C8, 0x182868, 0x284090, 0xD0E8FF}},
        storm + 0.2F * eddy.y);
    return {{glm::mix(band, eye, glm::smoothstep(0.15F, 0.5F, storm))}};
}

Land pulsar_at(glm::vec3 at, const PlanetTraits& traits) {
    const float heat =
        0.3F + 0.3F * traits.noise(at * 3.0F, 3) + 0.55F * traits.veins(at * 2.2F + traits.swirl(at * 2.5F), 0.22F);
    return {{traits.shade({{0x20106C, 0x6828C8, 0xC058F0, 0xFFB0F0, 0xFFFFFF},
                           {0x081C60, 0x3048D8, 0x9070FF, 0x90F0FF, 0xFFFFFF}},
                          heat),
             1}};
}

std::vector<Colour> make_rings(const PlanetTraits& traits) {
    constexpr int count = 256;
    std::vector<Colour> rings(count);
    for (int ring = 0; ring < count; ++ring) {
        const float share = static_cast<float>(ring) / count;
        const float density = 0.68F + 0.55F * traits.noise({share * 13, 1.5F, 2.5F}, 3);
        const float gap = glm::smoothstep(0.015F, 0.04F, std::abs(share - 0.64F));
        const float edges = glm::smoothstep(0.0F, 0.22F, share) * glm::smoothstep(0.0F, 0.05F, 1 - share);
        rings[static_cast<std::size_t>(ring)] = {
            traits.shade({{0x786058, 0xB89870, 0xE8D8B8, 0xC8C0C0, 0xFFF8E8}},
                         0.55F + 0.8F * traits.noise({share * 7, 6.5F, 0.5F}, 2)),
            glm::clamp(density, 0.0F, 0.92F) * gap * edges};
    }
    return rings;
}

struct PlanetKind {
    Land (*land_at)(glm::vec3, const PlanetTraits&);
    std::uint32_t air;
    float air_thickness;
};

/// Only half of a globe is ever seen, so the map goes round twice, and the frames are twice as close.
constexpr int planet_repeats = 2;

/// A point on a closed surface that has the map's own distances. y is the latitude in radians.
glm::vec3 place_on_map(int column, int row, int side) {
    const float south = (static_cast<float>(row) + 0.5F) / static_cast<float>(side);
    const glm::vec2 around = bearing(360 * static_cast<float>(column) / static_cast<float>(side)) *
                             bearing(180 * south).x / float{planet_repeats};
    return {around.x, glm::pi<float>() * (0.5F - south), around.y};
}

} // namespace

Globe make_planet(std::string_view kind, std::uint32_t seed, int rows) {
    static const std::map<std::string_view, PlanetKind> kinds{
        {"rock", {moon_at, 0xC8B8A8, 0.25F}}, {"ocean", {ocean_at, 0x8CD0FF, 0.9F}},
        {"ice", {ice_at, 0xBFE8FF, 0.7F}},    {"lava", {lava_at, 0xFF6A2A, 0.7F}},
        {"gas", {gas_at, 0xFFE8D0, 0.45F}},   {"rings", {gas_at, 0xFFF0D8, 0.45F}},
        {"pulsar", {pulsar_at, 0xE090FF, 1}}};
    const PlanetKind& chosen = kinds.at(kind);
    Random random{seed};
    const auto far_off = [&random] { return 100 + 60 * to_float(random.next_signed()); };
    const PlanetTraits traits{{far_off(), far_off(), far_off()}, kind == "rings" ? seed + 2 : seed};

    Grid<Land> lands({rows, rows});
    tbb::parallel_for(0, rows, [&](int row) {
        for (int column = 0; column < rows; ++column) {
            lands.at(column, row) = chosen.land_at(place_on_map(column, row, rows), traits);
        }
    });
    Globe globe{Grid<Ground>(lands.size()), planet_repeats, rgb(chosen.air, chosen.air_thickness),
                kind == "rings" ? make_rings(traits) : std::vector<Colour>()};
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < rows; ++column) {
            const Land& land = lands.at(column, row);
            const glm::vec2 next(lands.at((column + 1) % rows, row).height,
                                 lands.clamped_at(column, row + 1).height);
            globe.map.at(column, row) = land.ground;
            globe.map.at(column, row).slope = (next - land.height) * static_cast<float>(rows) / 2.0F;
        }
    }
    return globe;
}

} // namespace orrery::art
