#include "pipeline/assets/art/cave_art.h"

#include "formats/pack/builtin_sprites.h"
#include "pipeline/assets/art/metalwork.h"
#include "runtime/land/noise.h"

namespace orrery::art {
namespace {

/// Boulders with crevices between them, from 0 in a crevice to about 1.
float boulder_height(glm::vec2 at) {
    const glm::vec2 bent =
        at + 0.035F * glm::vec2(land::TilingNoise{.features = 5, .layers = 2, .seed = 61}.at(at),
                                land::TilingNoise{.features = 5, .layers = 2, .seed = 62}.at(at));
    const glm::vec2 cells = land::cell_distances(bent, 5, 63);
    return glm::smoothstep(0.0F, 0.35F, cells.y - cells.x) * 0.7F +
           0.3F * land::TilingNoise{.features = 8, .layers = 4, .fade = 0.55F, .seed = 64}.at(at);
}

Colour cave_rock_at(glm::vec2 at) {
    constexpr std::array<std::uint32_t, 5> dark_to_lit{0x1C171C, 0x332A2D, 0x4A3D3A, 0x665449, 0x8C7660};
    const float height = boulder_height(at);
    const float slope = height - boulder_height(at - glm::vec2(0.004F, 0.007F));
    return ramp(dark_to_lit, 0.24F + 0.32F * height + 1.1F * slope);
}

Colour cave_ice_at(glm::vec2 at) {
    constexpr std::array<std::uint32_t, 5> deep_to_frost{0x173A66, 0x245C94, 0x3C88BC, 0x78BEE0, 0xD8F4FF};
    const glm::vec2 blocks = land::cell_distances(at, 3, 71);
    const glm::vec2 chips = land::cell_distances(at, 8, 72);
    const float depth = land::TilingNoise{.features = 3, .layers = 4, .seed = 73}.at(at);
    const float cracks =
        0.36F * (1 - glm::smoothstep(0.0F, 0.035F, blocks.y - blocks.x)) +
        0.16F * (1 - glm::smoothstep(0.0F, 0.06F, chips.y - chips.x)) * glm::smoothstep(-0.2F, 0.4F, depth);
    return ramp(deep_to_frost, 0.2F + 0.36F * blocks.x + 0.14F * depth + cracks);
}

/// Riveted plates, laid like bricks.
Colour cave_metal_at(glm::vec2 at) {
    constexpr std::array<std::uint32_t, 4> seam_to_shine{0x161A24, 0x38425A, 0x586684, 0xA4B2CC};
    constexpr glm::vec2 plate_px(96, 48);
    const float row = std::floor(at.y * 4);
    const glm::vec2 plates(at.x * 2 + row / 2, at.y * 4);
    const glm::vec2 on_plate = (glm::fract(plates) - 0.5F) * plate_px;
    const glm::vec2 to_edge = plate_px / 2.0F - glm::abs(on_plate);
    const float edge_px = std::min(to_edge.x, to_edge.y);
    const bool faces_light = (to_edge.x < to_edge.y ? on_plate.x : on_plate.y) < 0;
    const float bevel = (1 - glm::smoothstep(1.5F, 3.0F, edge_px)) * (faces_light ? 0.22F : -0.14F);
    const glm::vec2 from_rivet = (7.0F - to_edge) * glm::sign(on_plate);
    const float rivet =
        (1 - glm::smoothstep(1.6F, 2.4F, glm::length(from_rivet))) * (0.16F - 0.1F * (from_rivet.x + from_rivet.y));
    const float wear = 0.07F * land::TilingNoise{.features = 4, .layers = 5, .fade = 0.7F, .seed = 81}.at(at);
    return ramp(seam_to_shine,
                (0.46F - 0.002F * on_plate.y + wear + bevel + rivet) * glm::smoothstep(0.2F, 1.2F, edge_px));
}

} // namespace

std::optional<Image> draw_wall_texture(std::string_view id, int side_px) {
    constexpr std::array painters{cave_rock_at, cave_ice_at, cave_metal_at};
    const auto* const found = std::ranges::find(builtin::wall_textures, id);
    if (found == builtin::wall_textures.end()) {
        return std::nullopt;
    }
    const auto painter = painters.at(static_cast<std::size_t>(found - builtin::wall_textures.begin()));
    return shaded_square(side_px, [painter](glm::vec2 point) { return painter((point + 1.0F) / 2.0F); });
}

Image draw_pickup(int side_px, float /*phase*/) {
    Metalwork work(side_px);
    work.plate(symmetric({{0, -94}, {62, -30}, {0, 94}}), 0xF0A020, 26);
    work.plate(symmetric({{0, -62}, {30, -28}, {0, 40}}), 0xFFE488, 14);
    work.lamp({-18, -40}, 6, 0xFFF4C8);
    return work.image();
}

Image draw_cargo(int side_px, float /*phase*/) {
    Metalwork work(side_px);
    work.dome({0, 0}, 88, paint::orange);
    work.hoop(88, 8, paint::gunmetal);
    work.plate({{-90, -17}, {90, -17}, {90, 17}, {-90, 17}}, paint::pearl, 6);
    for (const float x : {-62.0F, 62.0F}) {
        work.strip({{x - 9, 0}, {x + 9, 0}}, 4, paint::blue_light);
    }
    work.round_plate({0, 0}, 30, paint::gunmetal, 6);
    work.hoop(17, 6, paint::steel);
    return work.image();
}

Image draw_switch(int side_px, float /*phase*/) {
    Metalwork work(side_px);
    work.plate(regular_polygon(98, 8), paint::gunmetal, 9);
    for (const float degrees : {45.0F, 135.0F, 225.0F, 315.0F}) {
        work.plate(turned(symmetric({{20, -86}, {11, -58}}), degrees), paint::gold, 3);
    }
    work.round_plate({0, 0}, 52, paint::soot);
    work.hoop(48, 8, paint::pearl);
    return work.image();
}

Image draw_spawner(int side_px, float /*phase*/) {
    Metalwork work(side_px);
    work.plate(regular_polygon(88, 6), paint::gunmetal, 8);
    work.round_plate({0, 0}, 54, 0x0C0A12);
    work.hoop(54, 6, paint::steel);
    work.hoop(40, 2, paint::red_light);
    for (int clamp = 0; clamp < 6; ++clamp) {
        const float degrees = 30 + 60.0F * static_cast<float>(clamp);
        work.plate(turned(symmetric({{11, -97}, {16, -76}, {9, -50}, {0, -40}}), degrees), paint::red, 4);
        work.lamp(78.0F * bearing(degrees), 3, paint::red_light);
    }
    return work.image();
}

} // namespace orrery::art
