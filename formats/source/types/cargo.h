#pragma once

#include "formats/source/body.h"

namespace orrery::key {
inline constexpr Key<double> tether{"tether"};
} // namespace orrery::key

namespace orrery::types::cargo {

inline TypeFields describe(const LevelKindInfo& level) {
    return body_type_fields(
        level,
        "Falls, and is towed on a tether that pulls both ways. It meets things as a circle, whatever its area. "
        "With a "
        "`path`, it keeps to that until it is towed.",
        area_fields(level, body_radius_field(level, 14)),
        {
            Field::number(key::mass, "ships", {0.01, 1'000}, 1, "With 1, it is as heavy as the ship."),
            Field::number(
                key::tether, "px", {16, 1'024}, 110,
                "The length of the tether, between the centres. The ship must be this near to take hold."),
        });
}

inline Appearance look(const Record& cargo, const ObjectContext& /*context*/) {
    return first_named({&cargo}, builtin::cargo, extent_of(cargo));
}

inline constexpr ObjectType type{
    .name = "cargo",
    .only_in = LevelKind::Orbit,
    .traits = {Trait::Body, Trait::Load},
    .describe = describe,
    .shortcut = 'C',
    .colour = colours::fire,
    .look = look,
    .movement = body_movement,
    .uses = body_uses,
};

} // namespace orrery::types::cargo
