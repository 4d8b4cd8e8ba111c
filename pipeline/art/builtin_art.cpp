#include "pipeline/art/builtin_art.h"

#include "pipeline/art/canvas.h"
#include "pipeline/art/font.h"
#include "pipeline/art/noise.h"
#include "runtime/game/builtin_sprites.h"

#include <algorithm>

namespace orrery::art {
namespace {

Image drawn(int side_px, const std::function<void(Canvas&)>& draw) {
    Image image({side_px, side_px});
    Canvas canvas = Canvas::centred_on(image);
    draw(canvas);
    return image;
}

/// Fills a shape on the right and its mirror image on the left, which is lit.
void fill_both_sides(Canvas& canvas, Path right_half, Colour colour) {
    canvas.fill(right_half, colour * Colour(0.76F, 0.78F, 0.84F, 1));
    for (glm::vec2& point : right_half) {
        point.x = 0.01F - point.x;
    }
    canvas.fill(right_half, colour);
}

Path arc(float radius, float from_degrees, float to_degrees, int steps) {
    Path path;
    for (int step = 0; step <= steps; ++step) {
        path.push_back(radius * bearing(glm::mix(from_degrees, to_degrees,
                                                 static_cast<float>(step) / static_cast<float>(steps))));
    }
    return path;
}

Image draw_ship() {
    return drawn(96, [](Canvas& canvas) {
        fill_both_sides(canvas, {{0, 0.4F}, {0.24F, 0.4F}, {0.18F, 0.74F}, {0, 0.74F}}, rgb(0x5A6478));
        fill_both_sides(canvas, {{0.15F, -0.3F}, {0.82F, 0.42F}, {0.82F, 0.8F}, {0.2F, 0.48F}}, rgb(0xFF8A3C));
        fill_both_sides(canvas, {{0.72F, 0.05F}, {0.86F, 0.4F}, {0.86F, 0.86F}, {0.7F, 0.76F}}, rgb(0xF2F6FF));
        fill_both_sides(canvas, {{0, -0.98F}, {0.2F, -0.55F}, {0.36F, 0.1F}, {0.3F, 0.56F}, {0, 0.5F}},
                        rgb(0xF2F6FF));
        fill_both_sides(canvas, {{0, -0.52F}, {0.14F, -0.25F}, {0.16F, 0.08F}, {0, 0.18F}}, rgb(0x2C9CE8));
    });
}

Image draw_flame() {
    return drawn(64, [](Canvas& canvas) {
        canvas.shade([](glm::vec2 point) {
            constexpr std::array<std::uint32_t, 4> heat{0xE03A10, 0xFF9A2C, 0xFFEEB0, 0xFFFFFF};
            const float left = (1 - point.y) / 2;
            const float core = left - std::abs(point.x) / (0.3F * std::sqrt(left) + 0.01F) * left;
            return Colour(glm::vec3(ramp(heat, core * 1.3F)), glm::smoothstep(0.0F, 0.3F, core));
        });
    });
}

Image draw_turret() {
    return drawn(96, [](Canvas& canvas) {
        canvas.fill(arc(0.82F, 22.5F, 337.5F, 7), rgb(0x8A93A8));
        canvas.fill(arc(0.72F, 22.5F, 337.5F, 7), rgb(0x343A4C));
        canvas.stroke(arc(0.6F, 60, 300, 16), 0.08F, rgb(0xFF5468));
        fill_both_sides(canvas, {{0.07F, -0.98F}, {0.23F, -0.98F}, {0.27F, 0}, {0.07F, 0}}, rgb(0xD5DAE6));
        canvas.disc({0, 0}, 0.42F, rgb(0x8C2434));
        canvas.disc({-0.03F, -0.03F}, 0.33F, rgb(0xE8465A));
        canvas.disc({-0.05F, -0.06F}, 0.13F, rgb(0xFFE0D0));
    });
}

Image draw_beacon() {
    return drawn(96, [](Canvas& canvas) {
        for (const float degrees : {0.0F, 120.0F, 240.0F}) {
            canvas.fill({0.98F * bearing(degrees), 0.5F * bearing(degrees + 32), 0.5F * bearing(degrees - 32)},
                        rgb(0xC4CEE2));
        }
        canvas.disc({0, 0}, 0.6F, rgb(0xE6ECF8));
        canvas.disc({0, 0}, 0.49F, rgb(0x4A4436));
        canvas.disc({0, 0}, 0.41F, rgb(0xFFCC40));
        canvas.disc({-0.08F, -0.08F}, 0.2F, rgb(0xFFF8D8));
    });
}

Image draw_gate() {
    return drawn(192, [](Canvas& canvas) {
        canvas.stroke(arc(0.87F, 0, 360, 48), 0.2F, rgb(0x14352C));
        canvas.stroke(arc(0.8F, 0, 360, 48), 0.05F, rgb(0xEAFFF4));
        for (int segment = 0; segment < 8; ++segment) {
            const float degrees = 45.0F * static_cast<float>(segment);
            canvas.stroke(arc(0.89F, degrees, degrees + 30, 4), 0.09F, rgb(0x5CF0A4));
        }
    });
}

Image draw_boulder() {
    return drawn(128, [](Canvas& canvas) {
        canvas.shade([&canvas](glm::vec2 point) {
            constexpr std::array<std::uint32_t, 4> stone{0x26232A, 0x57504E, 0x8E8176, 0xCDBFAC};
            const float edge = 0.9F + 0.16F * fractal_noise({glm::normalize(point + 1e-4F) * 1.6F, 4}, 3);
            const float bumps = fractal_noise({point * 3.2F, 9}, 4) - fractal_noise({point * 3.2F - 0.15F, 9}, 4);
            const float light = 0.5F - 0.26F * (point.x + point.y) - 0.2F * glm::dot(point, point) + 0.9F * bumps;
            return Colour(glm::vec3(ramp(stone, light)),
                          canvas.coverage(glm::length(point) - std::min(edge, 0.98F)));
        });
    });
}

Image draw_glow() {
    return drawn(128, [](Canvas& canvas) {
        canvas.shade([](glm::vec2 point) {
            const float falloff = std::max(0.0F, 1 - glm::length(point));
            return rgb(0xFFFFFF, falloff * falloff * (3 - 2 * falloff) * (0.4F + 0.6F * falloff));
        });
    });
}

Image draw_ring() {
    return drawn(192, [](Canvas& canvas) {
        for (int dash = 0; dash < 12; ++dash) {
            const float degrees = 30.0F * static_cast<float>(dash);
            canvas.stroke(arc(0.97F, degrees + 5, degrees + 25, 4), 0.035F, rgb(0xFFFFFF));
        }
    });
}

Image draw_disc() {
    return drawn(32, [](Canvas& canvas) { canvas.disc({0, 0}, 0.97F, rgb(0xFFFFFF)); });
}

Image draw_arrow() {
    return drawn(48, [](Canvas& canvas) {
        canvas.fill({{0, -0.95F}, {0.75F, 0.85F}, {0, 0.4F}, {-0.75F, 0.85F}}, rgb(0xFFFFFF));
    });
}

constexpr std::array<BuiltinArt, builtin::all_sprites.size()> builtin_art{{
    {builtin::ship.id, draw_ship, 24},
    {builtin::flame.id, draw_flame, 16, true},
    {builtin::turret.id, draw_turret, 32},
    {builtin::beacon.id, draw_beacon, 24},
    {builtin::gate.id, draw_gate, 64},
    {builtin::boulder.id, draw_boulder, 32},
    {builtin::glow.id, draw_glow, 32, true},
    {builtin::ring.id, draw_ring, 96},
    {builtin::disc.id, draw_disc, 16},
    {builtin::arrow.id, draw_arrow, 16},
    {builtin::font.id, draw_font, 144},
}};

} // namespace

const BuiltinArt* find_builtin_art(std::string_view id) {
    const auto* const found = std::ranges::find(builtin_art, id, &BuiltinArt::id);
    return found != builtin_art.end() ? found : nullptr;
}

} // namespace orrery::art
