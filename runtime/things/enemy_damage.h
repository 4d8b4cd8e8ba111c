#pragma once

#include "runtime/things/enemy.h"

namespace orrery::things::enemy {

/// A boss's present stage. Null for any other enemy.
inline const pack::Stage* stage_of(const World& world, std::size_t enemy) {
    const pack::Enemy& boss = world.level.enemies[enemy];
    return boss.stage_count > 0 ? &world.level.stages[boss.first_stage + world.enemies[enemy].stage] : nullptr;
}

template <typename Visit>
void for_each_part(const World& world, std::size_t boss, Visit visit) {
    const std::span<const pack::Enemy> enemies = world.level.enemies;
    for (std::size_t part = boss + 1; part < enemies.size() && enemies[part].motion == pack::Motion::Part; ++part) {
        visit(part);
    }
}

/// Whether shots bounce off. A boss's core and its weak points can be hurt only in the stages that expose them.
bool is_armoured(const World& world, std::size_t enemy);

/// Whether `enemy` must be destroyed to end its boss's present stage.
bool is_weak_point(const World& world, std::size_t enemy);

/// How much of a boss's present stage is left, from 1 down to 0.
Scalar stage_share_left(const World& world, std::size_t boss);

/// Starts a boss's present stage, and announces its cue. Does nothing for any other enemy.
void begin_stage(World& world, std::size_t enemy);

/// Turns an enemy into its power-up, and destroys its parts.
void destroy_enemy(World& world, std::size_t enemy);

} // namespace orrery::things::enemy
