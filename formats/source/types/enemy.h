#pragma once

#include "formats/io/real.h"
#include "formats/source/object_checker.h"
#include "formats/source/transform.h"
#include "formats/source/types/planet.h"

namespace orrery::key {
inline constexpr Key<bool> anticlockwise{"anticlockwise"};
} // namespace orrery::key

namespace orrery::types::enemy {

/// The radius of an orbiter's circle when it has no planet or centre.
inline constexpr double usual_orbit_radius_px = 150;

inline TypeFields describe(const LevelKindInfo& level) {
    TypeFields fields{
        "Fights the player until it is destroyed, and leaves a power-up.",
        {
            Field::reference(
                key::kind, Referent::EnemyKind, "turret",
                "`turret`, `patrol`, `chaser`, `orbiter`, `mine`, `boss`, or one of the project's `enemy_kinds`.")
                .as(Role::Variant),
            level.has_ground
                ? altitude_field().by_default("on the ground")
                : link_field(key::planet,
                             "A turret sits on this planet, on the side where it is placed. An orbiter circles it.")
                      .as(Role::Hub)
                      .linking_to(planet::type),
            heading_field(),
            place_field(level, key::path.name,
                        "A patrol goes through these, back to where it started, and round again.")
                .list(),
            place_field(level, key::centre, "What an orbiter circles.")
                .by_default(level.has_ground ? "near by" : "the nearest planet"),
            Field::flag(key::anticlockwise, "The way that an orbiter goes."),
            Field::number(key::speed, fmt::format("{}/s", level.unit), {0, 2'000}, 70,
                          "How fast it patrols, chases or orbits.")
                .by_default("its kind's"),
            length_field(level, key::range, {0, 8'192}, 420, "How far its gun reaches. A boss ignores it.")
                .as(Role::Range)
                .by_default("its kind's"),
            drop_field(true),
            sprite_field("its kind's"),
            model_field(),
        }};
    std::ranges::move(presence_fields(), std::back_inserter(fields.fields));
    return fields;
}

/// Matches the order of the choices of an enemy kind's `behaviour`.
enum class Behaviour { Turret, Patrol, Chaser, Orbiter, Mine };

inline Behaviour behaviour_of(const Record& kind) {
    return static_cast<Behaviour>(index_of_choice(kind, key::behaviour));
}

inline bool is_boss(const Record& kind) {
    return !kind.list(key::stages).empty();
}

/// How far the enemy's gun reaches, in the level's unit.
inline double range_of(const Record& enemy, const ObjectContext& context) {
    return enemy.is_given(key::range)
               ? enemy.number(key::range)
               : context.kind_of(enemy).record(key::weapon).number(key::range) * context.units_per_px();
}

/// The size at which a kind's body, or one of its parts, is drawn, in the level's unit.
inline double drawn_size(const Record& body, const ObjectContext& context) {
    return body.number(key::radius) * to_double(pack::craft_size_per_radius) * context.units_per_px();
}

inline Appearance look(const Record& enemy, const ObjectContext& context) {
    const Record& kind = context.kind_of(enemy);
    return first_named({&enemy, &kind}, builtin::turret, drawn_size(kind, context));
}

inline Appearance look_of_part(const Record& part, const ObjectContext& context) {
    return first_named({&part}, builtin::boss_node, drawn_size(part, context));
}

inline std::vector<Part> parts(const Record& enemy, const ObjectContext& context) {
    std::vector<Part> shown;
    for (const Value& item : context.kind_of(enemy).list(key::parts)) {
        const Pair at_px = item.as<Record>().pair(key::at);
        shown.push_back({{at_px.x * context.units_per_px(), at_px.y * context.units_per_px()},
                         look_of_part(item.as<Record>(), context)});
    }
    return shown;
}

inline double reach(const Record& enemy, const ObjectContext& context) {
    return is_boss(context.kind_of(enemy)) ? 0 : range_of(enemy, context);
}

inline Movement movement(const Record& enemy, const ObjectContext& context) {
    switch (behaviour_of(context.kind_of(enemy))) {
    case Behaviour::Turret:
        return enemy.is_set(key::planet) ? Movement::Seated : Movement::Still;
    case Behaviour::Patrol:
        return Movement::Path;
    case Behaviour::Orbiter:
        return Movement::Circle;
    default:
        return Movement::Still;
    }
}

inline bool uses(FieldKey field, const Record& enemy, const ObjectContext& context) {
    const Record& kind = context.kind_of(enemy);
    const Behaviour behaviour = behaviour_of(kind);
    if (field == key::path) {
        return behaviour == Behaviour::Patrol;
    }
    if (field == key::planet) {
        return behaviour == Behaviour::Turret || behaviour == Behaviour::Orbiter;
    }
    if (field == key::centre || field == key::anticlockwise) {
        return behaviour == Behaviour::Orbiter;
    }
    if (field == key::heading) {
        return movement(enemy, context) != Movement::Seated;
    }
    if (field == key::speed) {
        return behaviour != Behaviour::Turret && behaviour != Behaviour::Mine;
    }
    return field != key::range || !is_boss(kind);
}

inline void inherit(const Record& enemy, const ObjectContext& context, Record& defaults) {
    set_number(defaults, key::speed, context.kind_of(enemy).number(key::speed));
    set_number(defaults, key::range, range_of(enemy, context));
}

inline void check(std::span<const Record* const> enemies, const ObjectChecker& checker) {
    for (const Record* enemy : enemies) {
        const auto is_idle = [&](FieldKey field) {
            return enemy->is_set(field) && !uses(field, *enemy, checker.context());
        };
        const auto warn = [&](FieldKey field, std::string_view users) {
            checker.about(*enemy, field)
                .warning("'{}' is only for {}, and this is a {}; remove it, or change 'kind'", field.name, users,
                         checker.context().kind_of(*enemy).text(key::behaviour));
        };
        if (is_idle(key::planet)) {
            checker.follow(*enemy, enemy->value(key::planet), &planet::type);
            warn(key::planet, "turrets and orbiters");
        }
        if (is_idle(key::path) && !enemy->list(key::path).empty()) {
            warn(key::path, "patrols");
        }
        // A boss may well stand its ground.
        if (movement(*enemy, checker.context()) == Movement::Path && enemy->list(key::path).empty() &&
            !is_boss(checker.context().kind_of(*enemy))) {
            checker.about(*enemy, key::kind)
                .warning("this patrol has no 'path', so it stands still; give it one, or change 'kind'");
        }
        if (is_idle(key::centre)) {
            warn(key::centre, "orbiters");
        }
    }
}

inline constexpr ObjectType type{
    .name = "enemy",
    .traits = {Trait::Enemy, Trait::Stands},
    .describe = describe,
    .shortcut = 'E',
    .colour = colours::danger,
    .look = look,
    .parts = parts,
    .reach = reach,
    .movement = movement,
    .uses = uses,
    .inherit = inherit,
    .check = check,
};

} // namespace orrery::types::enemy
