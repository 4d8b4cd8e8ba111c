#include "formats/source/types/spawner.h"

#include "pipeline/level/level_build.h"
#include "pipeline/level/packed_settings.h"
#include "runtime/things/spawner.h"

namespace orrery {

void compile_spawner(LevelBuild& build) {
    if (build.bodies.broods().empty()) {
        return;
    }
    // What spawners make comes after all the enemies and the cargo that the level places.
    auto next_cargo = next_index(build.level.all(Trait::Load));
    std::uint32_t next_enemy = 0;
    for (const Record* enemy : build.level.all(Trait::Enemy)) {
        next_enemy += 1 + next_index(build.appearances.kind_of(*enemy).list(key::parts));
    }
    std::vector<things::spawner::Spawner> spawners;
    for (const auto& [spawner, made, count] : build.bodies.broods()) {
        std::uint32_t& next = made.has(Trait::Load) ? next_cargo : next_enemy;
        spawners.push_back({.body = build.bodies.index_of(*spawner),
                            .every_ticks = static_cast<std::uint32_t>(to_ticks(spawner->number(key::every))),
                            .makes_cargo = made.has(Trait::Load) ? 1U : 0U,
                            .first = next,
                            .count = count});
        next += count;
    }
    build.writer.add(things::spawner::spawners, spawners);
}

} // namespace orrery
