#include "runtime/things/enemy.h"

#include "runtime/things/power_up.h"

namespace orrery::things::enemy {
namespace {

bool is_valid_enemy(const pack::Enemy& enemy, const LevelView& level) {
    const bool has_anchor = enemy.motion == pack::Motion::Part
                                ? enemy.anchor < static_cast<std::size_t>(&enemy - level.enemies.data())
                                : enemy.anchor < level.planets.size() ||
                                      (enemy.anchor == pack::none && enemy.motion != pack::Motion::Seated);
    return has_anchor && enemy.kind < level.enemy_kinds.size() && is_valid_drop(enemy.drop) &&
           pack::is_run_in(enemy.first_waypoint, enemy.waypoint_count, level.waypoints.size()) &&
           pack::is_run_in(enemy.first_stage, enemy.stage_count, level.stages.size());
}

} // namespace

bool is_valid(const LevelView& level) {
    const auto is_valid_gun = [&](const pack::Gun& gun) {
        return gun.enemy < level.enemies.size() && gun.kind < level.gun_kinds.size();
    };
    const auto is_valid_fan = [](const pack::GunKind& kind) {
        return kind.weapon.shots <= pack::Weapon::most_shots;
    };
    return std::ranges::all_of(level.enemies,
                               [&](const pack::Enemy& enemy) { return is_valid_enemy(enemy, level); }) &&
           level.enemy_looks.size() == level.enemies.size() && std::ranges::all_of(level.guns, is_valid_gun) &&
           std::ranges::all_of(level.gun_kinds, is_valid_fan);
}

void collide(const World& world, Probe& probe) {
    if (probe.seeks < Probe::Seeks::Obstacles) {
        return;
    }
    // No enemy moves further than this in a tick, so one comparison rules most of them out.
    constexpr Length most_enemy_step = Length::whole(128);
    const Sweep sweep = probe.sweep;
    const Length radius = probe.radius;
    const Length reach = abs(sweep.step().x) + radius + most_enemy_step;
    for (std::size_t index = 0; index < world.enemies.size(); ++index) {
        const EnemyState& enemy = world.enemies[index];
        if (!enemy.is_alive()) {
            continue;
        }
        // Speeds are 16.16 per second and lengths are 20.12, so this shift gives more than two ticks' movement.
        const Length steps{(abs(enemy.velocity.x).raw >> 8) + (abs(enemy.velocity.y).raw >> 8)};
        if (!sweep.is_out_of_reach(enemy.at, world.kind_of(index).radius + radius + steps) &&
            abs(enemy.at.x - sweep.from().x) <= reach + world.kind_of(index).radius) {
            probe.meet({pack::level_section::enemies.tag, index, enemy.at, world.kind_of(index).radius,
                        sim::step_of(enemy.velocity), Contact::Response::Target});
        }
    }
}

Cost cost(const LevelView& level) {
    constexpr BudgetLine line{"enemies and their power-ups", "use fewer enemies"};
    constexpr std::size_t enemy_cycles = 5'500;
    constexpr std::size_t movement_cycles = 5'000;
    constexpr std::size_t gun_cycles = 3'000;
    constexpr std::size_t events_each = 4; // An enemy is released, blows up, hurts the craft, and is picked up.
    const std::size_t count = level.enemies.size();
    const auto movers = static_cast<std::size_t>(std::ranges::count_if(level.enemies, [](const pack::Enemy& enemy) {
        return enemy.motion == pack::Motion::Patrol || enemy.motion == pack::Motion::Chase ||
               enemy.motion == pack::Motion::Orbit;
    }));
    return {.shapes = 4 * count,
            .map_marks = count,
            .events = events_each * count + level.guns.size() + 2 * level.stages.size(),
            .makes_sparks = count > 0,
            .cycles = {Cycles{.line = line, .each_tick = count * enemy_cycles + movers * movement_cycles},
                       Cycles{.line = guns_and_shots, .each_tick = level.guns.size() * gun_cycles}}};
}

} // namespace orrery::things::enemy
