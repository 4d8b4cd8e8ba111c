#include "runtime/game/scene_combat.h"

#include "runtime/game/palette.h"
#include "runtime/game/scene.h"
#include "runtime/sim/damage.h"
#include "runtime/sim/power_ups.h"

namespace orrery::game {
namespace {

void draw_enemy(const SceneCanvas& canvas, const sim::World& world, std::size_t index) {
    const sim::EnemyState& enemy = world.enemies[index];
    const pack::EnemyKind& kind = world.kind_of(index);
    const pack::Motion motion = world.level.enemies[index].motion;
    if (!canvas.is_near_screen(enemy.at, kind.radius * 3)) {
        return;
    }
    if (motion == pack::Motion::Mine) {
        const bool is_flashing = enemy.progress % 10 >= 5;
        if (canvas.affords(SceneCanvas::Ornament::Glow, enemy.at, kind.sight * 2)) {
            canvas.add_ring(enemy.at, kind.sight * 2, colours::danger.with_alpha(enemy.progress > 0 ? 230 : 50));
        }
        canvas.add_glow(enemy.at, kind.radius * (is_flashing ? 12 : 4),
                        colours::danger.with_alpha(is_flashing ? 255 : 110));
    } else if (motion != pack::Motion::Part) {
        canvas.add_glow(enemy.at, kind.radius * 5, colours::danger.with_alpha(55));
    }
    const bool is_dull = motion == pack::Motion::Part && sim::is_armoured(world, index);
    canvas.add_object(world.level.enemy_looks[index],
                      {.centre = enemy.at,
                       .size = kind.radius * craft_size_per_radius,
                       .angle = enemy.heading,
                       .colour = Rgba::hex(is_dull ? 0x70747C : 0xFFFFFF),
                       .drop = kind.radius},
                      index);
    if (sim::is_weak_point(world, index)) {
        canvas.add_glow(enemy.at, kind.radius * 3 + kind.radius / 2 * canvas.pulse(9),
                        colours::beacon.with_alpha(120));
        canvas.add_ring(enemy.at, kind.radius * 3, colours::beacon, Angle::degrees(2) * canvas.tick());
    }
}

void draw_power_up(const SceneCanvas& canvas, const sim::World& world, std::size_t index, Unit pulse) {
    const Point at = world.enemies[index].at;
    const std::uint32_t system = world.level.enemies[index].drop.system;
    const Length radius = world.level.is_orbit() ? sim::power_up_radius : sim::surface_power_up_radius;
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

void draw_shot(const SceneCanvas& canvas, const sim::World& world, const sim::Shot& shot) {
    const bool is_hostile = shot.is_hostile != 0;
    if (!canvas.is_near_screen(shot.at, Length::whole(20))) {
        return;
    }
    canvas.add_glow(shot.at, Length::whole(34), (is_hostile ? colours::danger : colours::shields).with_alpha(190));
    if (world.level.is_orbit()) {
        canvas.add({.sprite = (is_hostile ? builtin::enemy_shot : builtin::shot).key,
                    .centre = shot.at,
                    .size = Length::whole(22),
                    .angle = heading_of(shot.step),
                    .blend = Blend::Add,
                    .time_ms = canvas.time_ms()});
    } else {
        canvas.add({.sprite = builtin::glow.key,
                    .centre = shot.at,
                    .size = Length::whole(13),
                    .colour = colours::text,
                    .blend = Blend::Add});
    }
}

void draw_spark(const SceneCanvas& canvas, const Spark& spark) {
    if (!canvas.affords(spark.kind == Spark::Kind::Glow ? SceneCanvas::Ornament::Spark
                                                        : SceneCanvas::Ornament::Blast,
                        spark.at, spark.size)) {
        return;
    }
    const Rgba faded = spark.colour.with_alpha(spark.colour.a * spark.ticks_left / spark.life_ticks);
    const std::int32_t age = spark.life_ticks - spark.ticks_left;
    if (spark.kind == Spark::Kind::Explosion) {
        canvas.add({.sprite = builtin::explosion.key,
                    .centre = spark.at,
                    .size = spark.size,
                    .time_ms = static_cast<std::uint32_t>(age * 1'000 / sim::ticks_per_second)});
    } else if (spark.kind == Spark::Kind::Ring) {
        canvas.add_ring(spark.at, spark.size * sine(Angle::degrees(90 * age / spark.life_ticks)), faded);
    } else {
        canvas.add({.sprite = builtin::glow.key,
                    .centre = spark.at,
                    .size = spark.size,
                    .colour = faded,
                    .blend = Blend::Add});
    }
}

} // namespace

void draw_combat(const SceneCanvas& canvas, const sim::World& world, const Effects& effects) {
    const Unit pulse = canvas.pulse(7);
    for (std::size_t index = 0; index < world.enemies.size(); ++index) {
        if (world.enemies[index].is_alive()) {
            draw_enemy(canvas, world, index);
        } else if (world.enemies[index].status == sim::EnemyState::Status::PowerUp) {
            draw_power_up(canvas, world, index, pulse);
        }
    }
    for (const sim::Shot& shot : world.shots()) {
        draw_shot(canvas, world, shot);
    }
    for (const Spark& spark : effects.sparks()) {
        if (spark.ticks_left <= spark.life_ticks) {
            draw_spark(canvas, spark);
        }
    }
}

} // namespace orrery::game
