#include "formats/source/types/trigger.h"

#include "pipeline/level/level_build.h"
#include "pipeline/level/packed_settings.h"

namespace orrery {
namespace {

/// Each enemy's index, by id. A boss's parts follow it, and have no ids.
std::map<std::string, std::uint32_t> enemy_indices(const LevelBuild& build) {
    std::map<std::string, std::uint32_t> indices;
    std::size_t next = 0;
    for (const Record* enemy : build.level.all(Trait::Enemy)) {
        indices.emplace(enemy->text(key::id), next);
        next += 1 + build.appearances.kind_of(*enemy).list(key::parts).size();
    }
    return indices;
}

} // namespace

void compile_trigger(LevelBuild& build) {
    using When = pack::Trigger::When;
    const std::vector<const Record*> objects = build.level.all(types::trigger::type);
    if (objects.empty()) {
        return;
    }
    std::map<std::string, std::uint32_t> others; // Each is an index among the objects of its own type.
    for (const Trait awaited : {Trait::Lamp, Trait::Landing, Trait::Prize, Trait::Lever}) {
        others.merge(indices_of(build.level.all(awaited)));
    }
    const std::map<std::string, std::uint32_t> enemies = enemy_indices(build);
    std::vector<pack::Trigger> triggers;
    std::vector<std::uint32_t> releases;
    for (const Record* object : objects) {
        pack::Trigger& trigger = triggers.emplace_back(
            pack::Trigger{.when = static_cast<When>(types::trigger::when_of(*object)),
                          .first_release = static_cast<std::uint32_t>(releases.size()),
                          .release_count = static_cast<std::uint32_t>(object->list(key::release).size()),
                          .opens_goal = object->flag(key::opens_goal) ? 1U : 0U});
        if (trigger.when == When::Enter) {
            trigger.area = {point_of(*object), to_fixed<Length>(extent_of(*object) / 2)};
            trigger.target = build.bodies.index_of(*object);
        } else if (trigger.when == When::Time) {
            trigger.tick = static_cast<std::uint32_t>(to_ticks(object->number(key::time)));
        } else if (object->is_set(key::target)) {
            trigger.target = (trigger.when == When::Kill ? enemies : others).at(object->text(key::target));
        }
        for (const Value& id : object->list(key::release)) {
            releases.push_back(enemies.at(id.as<std::string>()));
        }
        std::sort(releases.begin() + trigger.first_release, releases.end());
        build.trigger_cues.push_back(pack_cue(*object, build.writer));
    }
    build.writer.add(pack::level_section::triggers, triggers);
    build.writer.add(pack::level_section::releases, releases);
}

} // namespace orrery
