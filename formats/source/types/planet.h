#pragma once

#include "formats/source/object_checker.h"

#include <algorithm>
#include <cmath>

namespace orrery::key {
inline constexpr Key<double> gravity{"gravity"};
inline constexpr Key<std::string> surface{"surface"};
inline constexpr Key<double> period{"period"};
inline constexpr Key<std::string> orbits{"orbits"};
} // namespace orrery::key

namespace orrery::types::planet {

extern const ObjectType type;

inline TypeFields describe(const LevelKindInfo& level) {
    return {
        "A solid body that pulls with `gravity * (radius / distance)^2`.",
        {
            length_field(level, key::radius, {1, 16'384}, 48, "The size of its solid surface.").as(Role::Radius),
            Field::number(key::gravity, "px/s²", {-2'000, 2'000}, 40,
                          "The pull at its surface. A negative value pushes."),
            Field::flag(key::goal, "A gentle landing on it wins the level."),
            Field::reference(key::surface, Referent::SurfaceLevel, "",
                             "A gentle landing on it wins the level, and leads into this one."),
            Field::number(key::period, "s", {-86'400, 86'400}, 60,
                          "The time of one orbit, clockwise. A negative one is anticlockwise.")
                .by_default("still, or 60 with a centre"),
            link_field(key::orbits, "The planet that it circles, which may move too.")
                .as(Role::Hub)
                .linking_to(type),
            place_field(level, key::centre, "What it circles, if that is no planet.")
                .by_default("the level's middle"),
            sprite_field("by size and gravity"),
            model_field(),
            Field::integer(key::seed, "", {0, 99}, 0, "Each gives a built-in planet other lands and colours."),
        }};
}

/// Whether the planet is on an orbit.
inline bool is_moving(const Record& planet) {
    return planet.is_given(key::period) ? planet.number(key::period) != 0
                                        : planet.is_set(key::orbits) || planet.is_set(key::centre);
}

inline bool wins(const Record& planet) {
    return planet.flag(key::goal) || !planet.text(key::surface).empty();
}

inline builtin::Sprite usual_sprite(const Record& planet) {
    const double radius_px = planet.number(key::radius);
    if (wins(planet)) {
        return builtin::ocean_planet;
    }
    if (planet.number(key::gravity) < 0) {
        return builtin::pulsar_planet;
    }
    if (radius_px < 28) {
        return builtin::rock_planet;
    }
    if (radius_px < 44) {
        return builtin::ice_planet;
    }
    if (radius_px < 72) {
        return builtin::lava_planet;
    }
    return radius_px < 110 ? builtin::gas_planet : builtin::ringed_planet;
}

inline Appearance look(const Record& planet, const ObjectContext& /*context*/) {
    Appearance shown = first_named({&planet}, usual_sprite(planet), 2 * planet.number(key::radius));
    if (planet.integer(key::seed) != 0 &&
        std::ranges::count(builtin::all_planets, shown.sprite, &builtin::Sprite::id) > 0) {
        shown.sprite += planet_seed_mark + std::to_string(planet.integer(key::seed));
    }
    return shown;
}

inline Movement movement(const Record& planet, const ObjectContext& /*context*/) {
    return is_moving(planet) ? Movement::Circle : Movement::Still;
}

inline bool uses(FieldKey field, const Record& planet, const ObjectContext& /*context*/) {
    return field != key::orbits || !planet.is_set(key::orbits) || is_moving(planet);
}

inline bool orbits_itself(const Record& planet, const ObjectChecker& checker) {
    const Record* inner = &planet;
    for (std::size_t depth = 0; depth <= pack::most_orbits + 1; ++depth) {
        if (inner == nullptr || !inner->is_set(key::orbits) || !is_moving(*inner)) {
            return false;
        }
        inner = checker.find(inner->text(key::orbits));
        if (inner == &planet) {
            return true;
        }
    }
    return false;
}

inline void check_orbit(const Record& planet, const ObjectChecker& checker) {
    if (planet.is_set(key::orbits) && planet.is_set(key::centre)) {
        checker.about(planet, key::centre)
            .warning("the planet circles what 'orbits' names, and not 'centre'; remove one");
    }
    if (constexpr double least_period_s = 1.0 / 15; std::abs(planet.number(key::period)) < least_period_s) {
        checker.about(planet, key::period)
            .error("an orbit takes at least four ticks; give a 'period' of 0.07 s or more, or 0 to stand still");
    }
    if (orbits_itself(planet, checker)) {
        checker.about(planet, key::orbits)
            .error("the planet '{}' ends up orbiting itself; give one of the ring a 'centre' instead",
                   planet.text(key::id));
    }
}

inline void check(std::span<const Record* const> planets, const ObjectChecker& checker) {
    std::size_t moving = 0;
    for (const Record* planet : planets) {
        if (!is_moving(*planet)) {
            continue;
        }
        check_orbit(*planet, checker);
        if (++moving == pack::most_orbits + 1) {
            checker.about(*planet, key::period)
                .error("the level is past the limit of {} moving planets; fix some in place", pack::most_orbits);
        }
    }
}

inline constexpr ObjectType type{
    .name = "planet",
    .only_in = LevelKind::Orbit,
    .traits = {Trait::Gravity, Trait::Anywhere},
    .describe = describe,
    .shortcut = 'P',
    .colour = colours::label,
    .look = look,
    .movement = movement,
    .is_goal = wins,
    .deflects = [](const Record& /*planet*/) { return true; },
    .uses = uses,
    .check = check,
};

} // namespace orrery::types::planet
