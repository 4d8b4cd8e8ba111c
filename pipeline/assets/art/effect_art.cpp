#include "pipeline/assets/art/effect_art.h"

#include "formats/media/image_ops.h"
#include "pipeline/assets/art/canvas.h"
#include "pipeline/assets/art/metalwork.h"
#include "pipeline/assets/art/noise.h"

namespace orrery::art {
namespace {

constexpr int explosion_cell_px = 128;

/// A light's colours, from its rim to its core.
using HeatStops = std::array<std::uint32_t, 4>;

Image draw_bolt(const HeatStops& stops, float head_radius) {
    return shaded_square(96, [&](glm::vec2 point) {
        const float head_y = head_radius - 0.98F;
        const float tail = glm::clamp((point.y - head_y) / (0.98F - head_y), 0.0F, 1.0F);
        const float reach = glm::length(glm::vec2(point.x, std::min(point.y - head_y, 0.0F)));
        const float heat = (1 - reach / (head_radius * (1 - 0.7F * tail))) * (1 - tail * tail);
        return Colour(glm::vec3(ramp(stops, 1.5F * heat)), glm::smoothstep(0.0F, 0.5F, heat));
    });
}

/// Lumps from about 0 to 1 with creases between them, which every frame of the explosion stretches.
Grid<float> make_billows() {
    Grid<float> billows({explosion_cell_px, explosion_cell_px});
    for (int y = 0; y < billows.height; ++y) {
        for (int x = 0; x < billows.width; ++x) {
            const glm::vec2 at = glm::vec2(x, y) * (7.0F / explosion_cell_px);
            billows.at(x, y) =
                0.3F + 0.9F * std::abs(fractal_noise({at, 2}, 2)) + 0.3F * fractal_noise({at * 2.1F, 7}, 2);
        }
    }
    return billows;
}

/// `point` spans -1 to 1.
float billow_at(const Grid<float>& billows, glm::vec2 point) {
    const glm::vec2 place = (glm::clamp(point, -1.0F, 1.0F) + 1.0F) * (0.5F * (explosion_cell_px - 2));
    const glm::ivec2 cell(place);
    const glm::vec2 share = place - glm::vec2(cell);
    const auto row = [&](int y) { return glm::mix(billows.at(cell.x, y), billows.at(cell.x + 1, y), share.x); };
    return glm::mix(row(cell.y), row(cell.y + 1), share.y);
}

/// A ball of fire that swells, cools and burns out from the middle. `age` runs from 0 to 1.
Colour fireball_at(const Grid<float>& billows, glm::vec2 point, float age) {
    constexpr std::array<std::uint32_t, 6> fire{0x38141C, 0x98241C, 0xF05818, 0xFFA82C, 0xFFEC98, 0xFFFFFF};
    const float youth = 1 - age;
    const float radius = 0.95F - 0.72F * youth * youth * youth;
    const float reach = glm::length(point) / radius;
    if (reach >= 1) {
        return Colour(0);
    }
    const float billow = billow_at(billows, point * ((0.8F - 0.25F * age) / radius));
    const float body = 0.62F + 0.38F * std::min(billow, 1.0F) - reach;
    const float hollow = glm::smoothstep(0.3F, 1.1F, age) * (1.7F - reach);
    const float heat = 0.95F * youth * youth + (billow - 0.45F) * 0.75F + body * youth + 0.1F;
    const float alpha = glm::smoothstep(0.0F, 0.1F, body) * glm::smoothstep(-0.25F, 0.3F, billow - 0.75F * hollow);
    return {glm::vec3(ramp(fire, heat)), alpha * std::min(1.0F, 0.2F + 3 * youth)};
}

void draw_explosion_sparks(Canvas& canvas, float age) {
    constexpr int sparks = 14;
    const float youth = 1 - age;
    for (int spark = 0; spark < sparks; ++spark) {
        const float luck = fractal_noise({spark, 3, 5}, 1);
        const glm::vec2 way = bearing(360.0F / sparks * (static_cast<float>(spark) + luck));
        const float reach = (0.82F + 0.18F * luck) * (1 - 0.65F * youth * youth * youth);
        canvas.stroke({way * (reach - 0.2F * youth), way * reach}, 0.012F + 0.02F * youth, rgb(0xFFD878, youth));
    }
}

} // namespace

Image draw_flame() {
    return shaded_square(128, [](glm::vec2 point) {
        constexpr HeatStops stops{0xE03A10, 0xFF9A2C, 0xFFEEB0, 0xE8F8FF};
        const float left = (1 - point.y) / 2;
        const float width = 0.42F * std::sqrt(left) * (1 - 0.35F * glm::smoothstep(0.7F, 1.0F, left)) + 0.01F;
        const float across = std::abs(point.x) / width;
        if (across >= 1) {
            return Colour(0);
        }
        const float streaks = fractal_noise({point.x * 16, point.y * 1.6F, 1}, 2);
        const float shock_diamonds = std::abs(glm::fract(left * 5) - 0.5F) * std::max(0.0F, 1 - 2.5F * across);
        const float heat = left * (1 - across * across) * (1 + 0.3F * streaks + 0.6F * shock_diamonds);
        return Colour(glm::vec3(ramp(stops, heat * 1.1F)),
                      glm::smoothstep(0.0F, 0.45F, heat) * glm::smoothstep(-1.0F, -0.9F, point.y));
    });
}

Image draw_shot() {
    return draw_bolt({0x1858F0, 0x28B4FF, 0xB0F4FF, 0xFFFFFF}, 0.32F);
}

Image draw_enemy_shot() {
    return draw_bolt({0xD01040, 0xFF3838, 0xFFA070, 0xFFF8E8}, 0.46F);
}

Image draw_explosion() {
    const Grid<float> billows = make_billows();
    Image sheet({explosion_grid.width * explosion_cell_px, explosion_grid.height * explosion_cell_px});
    const int frames = explosion_grid.width * explosion_grid.height;
    for (int frame = 0; frame < frames; ++frame) {
        const float age = (static_cast<float>(frame) + 0.3F) / static_cast<float>(frames);
        Image cell =
            shaded_square(explosion_cell_px, [&](glm::vec2 point) { return fireball_at(billows, point, age); });
        Canvas canvas = Canvas::centred_on(cell);
        draw_explosion_sparks(canvas, age);
        const glm::ivec2 corner =
            glm::ivec2(frame % explosion_grid.width, frame / explosion_grid.width) * explosion_cell_px;
        paste(sheet, cell, corner.x, corner.y);
    }
    return sheet;
}

Image draw_glow() {
    return shaded_square(128, [](glm::vec2 point) {
        const float falloff = std::max(0.0F, 1 - glm::length(point));
        return rgb(0xFFFFFF, falloff * falloff * (3 - 2 * falloff) * (0.4F + 0.6F * falloff));
    });
}

Image draw_wormhole(int side_px, float phase) {
    Image image = shaded_square(side_px, [phase](glm::vec2 point) {
        constexpr std::array<std::uint32_t, 5> light{0x05020E, 0x2A0F6E, 0x7A38E8, 0x6CC8FF, 0xF0FAFF};
        const float reach = glm::length(point) + 1e-4F;
        // Three arms wind towards the throat. Their wave is the cosine of three times the angle.
        const float cosine = glm::dot(point / reach, bearing(120 * phase + 150 / (reach + 0.25F)));
        const float arms = 0.5F + 0.5F * cosine * (4 * cosine * cosine - 3);
        const float throat = glm::smoothstep(0.16F, 0.42F, reach);
        const float halo = std::max(0.0F, 1 - std::abs(reach - 0.27F) / 0.09F);
        const float heat = throat * (0.2F + 0.62F * arms * arms * (1.35F - reach)) + 0.75F * halo * halo;
        const float alpha =
            (1 - glm::smoothstep(0.9F, 1.0F, reach)) * glm::mix(1.0F, 0.45F + 0.55F * arms, reach * reach);
        return Colour(glm::vec3(ramp(light, std::min(heat, 1.0F))), alpha);
    });
    Canvas canvas = Canvas::centred_on(image);
    canvas.stroke(arc(0.95F, 16, 344, 48), 0.045F, rgb(0xB48CFF, 0.9F));
    canvas.disc({0, -0.89F}, 0.1F, rgb(0xF0FAFF));
    return image;
}

/// Heaps on a flat base, lit from above.
Image draw_cloud(int side_px, float /*phase*/) {
    constexpr std::array<glm::vec3, 7> heaps{{{-0.62F, 0.2F, 0.26F},
                                              {-0.34F, 0.04F, 0.33F},
                                              {-0.04F, -0.2F, 0.36F},
                                              {0.28F, -0.02F, 0.33F},
                                              {0.6F, 0.18F, 0.28F},
                                              {-0.15F, 0.22F, 0.3F},
                                              {0.2F, 0.24F, 0.3F}}}; // Each is a centre and a radius.
    constexpr std::array<std::uint32_t, 3> shades{0x8E9AB4, 0xD6DCE8, 0xFFFFFF};
    constexpr float base = 0.38F;
    const auto thickness_at = [&heaps](glm::vec2 point) {
        float thickness = -1;
        for (const glm::vec3 heap : heaps) {
            thickness = std::max(thickness, heap.z - glm::distance(point, glm::vec2(heap)));
        }
        return thickness + 0.1F * fractal_noise({point * 5.0F, 3}, 4);
    };
    return shaded_square(side_px, [&](glm::vec2 point) {
        const float thickness = thickness_at(point);
        const float above_base = base + 0.03F * fractal_noise({point * 7.0F, 8}, 2) - point.y;
        const float light =
            0.2F + 1.25F * above_base + 2.2F * (thickness - thickness_at(point - glm::vec2(0.04F, 0.07F)));
        return Colour(glm::vec3(ramp(shades, light)),
                      glm::smoothstep(0.0F, 0.09F, thickness) * glm::smoothstep(0.0F, 0.12F, above_base));
    });
}

} // namespace orrery::art
