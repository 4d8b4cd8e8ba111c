#include "pipeline/assets/art/builtin_art.h"

#include "formats/pack/builtin_sprites.h"
#include "pipeline/assets/art/cave_art.h"
#include "pipeline/assets/art/effect_art.h"
#include "pipeline/assets/art/enemy_art.h"
#include "pipeline/assets/art/friendly_art.h"
#include "pipeline/assets/art/metalwork.h"
#include "pipeline/assets/art/noise.h"
#include "pipeline/assets/art/system_art.h"

#include <algorithm>

namespace orrery::art {
namespace {

Image drawn(int side_px, const std::function<void(Canvas&)>& draw) {
    Image image({side_px, side_px});
    Canvas canvas = Canvas::centred_on(image);
    draw(canvas);
    return image;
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

constexpr double explosion_frames_per_second =
    1000.0 * explosion_grid.width * explosion_grid.height / builtin::explosion_ms;

constexpr std::array<BuiltinArt, builtin::all_sprites.size()> builtin_art{{
    {builtin::ship.id, draw_ship, 24},
    {builtin::flame.id, draw_flame, 16, true},
    {builtin::turret.id, draw_turret, 24},
    {builtin::beacon.id, draw_beacon, 24},
    {builtin::gate.id, draw_gate, 56},
    {builtin::boulder.id, draw_boulder, 32},
    {builtin::patrol.id, draw_patrol, 24},
    {builtin::chaser.id, draw_chaser, 24},
    {builtin::orbiter.id, draw_orbiter, 24},
    {builtin::mine.id, draw_mine, 20},
    {builtin::boss.id, draw_boss, 72},
    {builtin::boss_gun.id, draw_boss_gun, 24},
    {builtin::boss_node.id, draw_boss_node, 24},
    {builtin::shot.id, draw_shot, 12, true},
    {builtin::enemy_shot.id, draw_enemy_shot, 12, true},
    {builtin::explosion.id, draw_explosion, 112, false, explosion_grid, explosion_frames_per_second},
    {builtin::credits.id, draw_credits, 16},
    {builtin::capsule.id, draw_capsule, 20},
    {builtin::system_engine.id, draw_engine_system, 28},
    {builtin::system_shields.id, draw_shields_system, 28},
    {builtin::system_weapon.id, draw_weapon_system, 28},
    {builtin::system_tank.id, draw_tank_system, 28},
    {builtin::system_scanner.id, draw_scanner_system, 28},
    {builtin::system_predictor.id, draw_predictor_system, 28},
    {builtin::glow.id, draw_glow, 32, true},
    {builtin::ring.id, draw_ring, 96},
    {builtin::disc.id, draw_disc, 16},
    {builtin::arrow.id, draw_arrow, 16},
}};

constexpr std::array<BuiltinAnimation, builtin::on_demand_sprites.size()> builtin_animations{{
    {builtin::wormhole.id, draw_wormhole, 0.8},
    {builtin::pickup.id, draw_pickup},
    {builtin::cargo.id, draw_cargo},
    {builtin::lever.id, draw_switch},
    {builtin::spawner.id, draw_spawner},
    {builtin::cloud.id, draw_cloud},
}};

} // namespace

const BuiltinArt* find_builtin_art(std::string_view id) {
    const auto* const found = std::ranges::find(builtin_art, id, &BuiltinArt::id);
    return found != builtin_art.end() ? found : nullptr;
}

const BuiltinAnimation* find_builtin_animation(std::string_view id) {
    const auto* const found = std::ranges::find(builtin_animations, id, &BuiltinAnimation::id);
    return found != builtin_animations.end() ? found : nullptr;
}

} // namespace orrery::art
