#pragma once

#include "runtime/things/enemy.h"

namespace orrery::things::enemy {

/// Null for any but a boss.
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

/// A boss's core and its weak points can be hurt only in their own stages.
bool is_armoured(const World& world, std::size_t enemy);

/// Whether destroying it brings the end of its boss's present stage nearer.
bool is_weak_point(const World& world, std::size_t enemy);

/// Of a boss's present stage, from 1 down to 0.
Scalar stage_share_left(const World& world, std::size_t boss);

/// Readies a boss's present stage, and gives its cue. It does nothing for any other enemy.
void begin_stage(World& world, std::size_t enemy);

/// It leaves its power-up, and its parts go with it.
void destroy_enemy(World& world, std::size_t enemy);

} // namespace orrery::things::enemy
