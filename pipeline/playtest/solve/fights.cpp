#include "pipeline/playtest/solve/fights.h"

#include "pipeline/playtest/solve/controller.h"
#include "runtime/sim/expression.h"
#include "runtime/things/body.h"
#include "runtime/things/enemy_damage.h"

namespace orrery::solve {
namespace {

/// Includes the hull of a boss's weak points, and of its stages to come.
double hull_left(const sim::World& world, std::size_t index) {
    const pack::Enemy& enemy = world.level.enemies[index];
    const sim::EnemyState& state = world.enemies[index];
    const bool has_begun = state.is_alive();
    double hull = has_begun || enemy.stage_count == 0 ? to_double(state.hull) : 0;
    for (std::uint32_t stage = state.stage + (has_begun ? 1 : 0); stage < enemy.stage_count; ++stage) {
        hull += to_double(world.level.stages[enemy.first_stage + stage].core_hull);
    }
    things::enemy::for_each_part(world, index, [&](std::size_t part) {
        const std::uint32_t weak_in = world.level.enemies[part].weak_in_stage;
        hull += weak_in != pack::none && weak_in >= state.stage ? to_double(world.enemies[part].hull) : 0;
    });
    return hull;
}

double hull_left_of_body(const sim::World& world, std::uint32_t body) {
    const std::uint32_t hull = world.level.bodies[body].hull;
    return std::max(0.0,
                    to_double(world.level[things::body::hulls][hull] - world.state_of(things::body::hulls)[hull]));
}

} // namespace

Aim aim_at_weak_point(const sim::World& world, std::size_t enemy) {
    Aim aim = aim_at_enemy(world, enemy);
    things::enemy::for_each_part(world, enemy, [&](std::size_t part) {
        const Aim other = aim_at_enemy(world, part);
        if (world.enemies[part].is_alive() && things::enemy::is_weak_point(world, part) &&
            (things::enemy::is_armoured(world, aim.index) || distance_to(world, other) < distance_to(world, aim))) {
            aim = other;
        }
    });
    return aim;
}

std::optional<Aim> nearest_target(const sim::World& world) {
    std::optional<Aim> nearest;
    double least = to_double(world.rules().ship.weapon.range);
    for (std::size_t enemy = 0; enemy < world.enemies.size(); ++enemy) {
        const double distance = glm::length(to_dvec3(world.enemies[enemy].at - world.craft().at));
        if (distance < least && world.enemies[enemy].is_alive() && !things::enemy::is_armoured(world, enemy)) {
            least = distance;
            nearest = aim_at_enemy(world, enemy);
        }
    }
    return nearest;
}

double fight_seconds(const sim::World& world, pack::Subject target) {
    const pack::Weapon& gun = world.rules().ship.weapon;
    const double hull_per_s = std::max(0.1, to_double(gun.damage) / seconds_of(std::max(1, gun.reload_ticks)));
    const double hull = target.kind == pack::Subject::Kind::Enemy
                            ? hull_left(world, target.index)
                            : hull_left_of_body(world, sim::body_of(world.level, target));
    return tactics_for(world.level).objective_s * hull / hull_per_s;
}

} // namespace orrery::solve
