#include "runtime/sim/physics.h"
#include "runtime/things/enemy_damage.h"

namespace orrery::things::enemy {
namespace {

void draw_enemy(const SceneCanvas& canvas, const World& world, std::size_t index) {
    const EnemyState& enemy = world.enemies[index];
    const pack::EnemyKind& kind = world.kind_of(index);
    const pack::Motion motion = world.level.enemies[index].motion;
    if (!canvas.is_near_screen(enemy.at, kind.radius * 3)) {
        return;
    }
    if (motion == pack::Motion::Mine) {
        const bool is_flashing = enemy.progress % 10 >= 5;
        if (canvas.try_spend(SceneCanvas::Ornament::Glow, enemy.at, kind.sight * 2)) {
            canvas.add_ring(enemy.at, kind.sight * 2, colours::danger.with_alpha(enemy.progress > 0 ? 230 : 50));
        }
        canvas.add_glow(enemy.at, kind.radius * (is_flashing ? 12 : 4),
                        colours::danger.with_alpha(is_flashing ? 255 : 110));
    } else if (motion != pack::Motion::Part) {
        canvas.add_glow(enemy.at, kind.radius * 5, colours::danger.with_alpha(55));
    }
    const bool is_dull = motion == pack::Motion::Part && is_armoured(world, index);
    canvas.add_object(world.level.enemy_looks[index],
                      {.centre = enemy.at,
                       .size = kind.radius * pack::craft_size_per_radius,
                       .angle = enemy.heading,
                       .colour = Rgba::hex(is_dull ? 0x70747C : 0xFFFFFF),
                       .drop = kind.radius},
                      index);
    if (is_weak_point(world, index)) {
        canvas.add_glow(enemy.at, kind.radius * 3 + kind.radius / 2 * canvas.pulse(9),
                        colours::beacon.with_alpha(120));
        canvas.add_ring(enemy.at, kind.radius * 3, colours::beacon, Angle::degrees(2) * canvas.tick());
    }
}

void draw_power_up(const SceneCanvas& canvas, const World& world, std::size_t index, Unit pulse) {
    const Point at = world.enemies[index].at;
    const std::uint32_t system = world.level.enemies[index].drop.system;
    const Length radius = world.physics->power_up_radius;
    if (!canvas.is_near_screen(at, radius * 6)) {
        return;
    }
    canvas.add_glow(at, radius * 5 + radius * pulse,
                    (system == pack::none ? colours::beacon : colours::shields).with_alpha(150));
    if (system == pack::none) {
        canvas.add({.sprite = builtin::credits.key, .centre = at, .size = radius * 2, .time_ms = canvas.time_ms()});
        return;
    }
    canvas.add({.sprite = builtin::capsule.key, .centre = at, .size = radius * 3, .time_ms = canvas.time_ms()});
    canvas.add(
        {.sprite = world.level.system_sprites[system], .centre = at, .size = radius * Scalar::ratio(18, 10)});
}

} // namespace

void draw(const World& world, const SceneCanvas& canvas) {
    const Unit pulse = canvas.pulse(7);
    for (std::size_t index = 0; index < world.enemies.size(); ++index) {
        if (world.enemies[index].is_alive()) {
            draw_enemy(canvas, world, index);
        } else if (world.enemies[index].status == EnemyState::Status::PowerUp) {
            draw_power_up(canvas, world, index, pulse);
        }
    }
}

} // namespace orrery::things::enemy
