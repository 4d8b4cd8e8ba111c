#pragma once

#include "formats/source/body.h"
#include "formats/source/types/enemy.h"

namespace orrery::key {
inline constexpr Key<double> every{"every"};
inline constexpr Key<int> most{"most"};
inline constexpr Key<List> made_tags{"made_tags"};
} // namespace orrery::key

namespace orrery::types::spawner {

inline TypeFields describe(const LevelKindInfo& level) {
    Field kind = Field::reference(key::kind, Referent::EnemyKind, "chaser",
                                  "A kind of enemy, `cargo`, or a type that is `like` cargo.")
                     .as(Role::Variant);
    kind.choices = {"cargo", "builtin/cargo"};
    return body_type_fields(
        level, "Makes enemies or cargo at its `at`. Its enemies leave no power-up, and count towards no bonus.",
        area_fields(level, body_radius_field(level, 26)),
        {
            std::move(kind),
            Field::number(key::every, "s", {0.1, 86'400}, 5, "How long it takes to make one."),
            Field::integer(key::most, "", {1, 256}, 3, "It waits while this many of its own are alive."),
            Field::text(key::made_tags, "The `tags` of what it makes.").list(),
        });
}

/// An object like those that the spawner makes. An enemy kind of the project wins over a type of the same name.
inline Record spawned_by(const Record& spawner, const Level& level, const ObjectContext& context) {
    const std::string& kind = spawner.text(key::kind);
    const Table* const load = context.has_enemy_kind(kind) ? nullptr : level.schema->find_by_key(level.kind, kind);
    const bool is_load = load != nullptr && load->type->traits.contains(Trait::Load);
    Record made(is_load ? *load : *level.find_type(Trait::Enemy), spawner.position());
    made.set(key::id, spawner.text(key::id));
    made.set(key::at, spawner.pair(key::at));
    if (!spawner.list(key::made_tags).empty()) {
        made.set(key::tags, spawner.value(key::made_tags));
    }
    if (is_load) {
        made.set(key::active, false);
    } else {
        made.set(key::kind, kind);
        made.set(key::heading, spawner.number(key::heading));
    }
    return made;
}

inline Appearance look(const Record& spawner, const ObjectContext& /*context*/) {
    return first_named({&spawner}, builtin::spawner, extent_of(spawner));
}

inline void check(std::span<const Record* const> spawners, const ObjectChecker& checker) {
    for (const Record* spawner : spawners) {
        const Record made = spawned_by(*spawner, checker.level(), checker.context());
        const Record& kind = checker.context().kind_of(*spawner);
        if (made.has(Trait::Enemy) && (enemy::is_boss(kind) || !kind.list(key::parts).empty())) {
            checker.about(*spawner, key::kind)
                .error("a spawner cannot make '{}', which has stages or parts; choose another kind",
                       spawner->text(key::kind));
        }
    }
}

inline constexpr ObjectType type{
    .name = "spawner",
    .only_in = LevelKind::Orbit,
    .traits = {Trait::Body, Trait::Spawner},
    .describe = describe,
    .shortcut = 'N',
    .colour = colours::danger,
    .look = look,
    .movement = body_movement,
    .uses = body_uses,
    .check = check,
};

} // namespace orrery::types::spawner
