#pragma once

#include "formats/source/body.h"

namespace orrery::key {
inline constexpr Key<bool> solid{"solid"};
} // namespace orrery::key

namespace orrery::types::prop {

inline TypeFields describe(const LevelKindInfo& level) {
    const TypeFields fields{
        "Scenery.",
        {
            altitude_field().by_default("on the ground"),
            length_field(level, key::radius, {1, 16'384}, level.has_ground ? 60 : 32, "Half of its size.")
                .as(Role::Radius),
            heading_field(),
            Field::flag(key::solid, level.has_ground ? "The aircraft crashes into it, and it stops shots."
                                                     : "The ship bounces off it, and it stops shots."),
            sprite_field("built in"),
            model_field(),
        }};
    return level.has_ground ? fields : with_body_fields(level, fields);
}

inline Appearance look(const Record& prop, const ObjectContext& /*context*/) {
    return first_named({&prop}, builtin::boulder, 2 * prop.number(key::radius));
}

inline constexpr ObjectType type{
    .name = "prop",
    .traits = {Trait::Scenery, Trait::Stands, Trait::Anywhere},
    .describe = describe,
    .shortcut = 'O',
    .colour = Rgba::hex(0x6A7288),
    .look = look,
    .movement = body_movement,
    .is_solid = [](const Record& prop) { return prop.flag(key::solid); },
    .deflects = [](const Record& prop) { return prop.flag(key::solid); },
    .uses = body_uses,
};

} // namespace orrery::types::prop
