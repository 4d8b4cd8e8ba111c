#pragma once

#include "formats/source/body.h"

namespace orrery::types::switches {

inline TypeFields describe(const LevelKindInfo& level) {
    return body_type_fields(level, "Thrown on or off by the player's shot or touch. A trigger can wait for that.",
                            area_fields(level, body_radius_field(level, 18)), {});
}

inline Appearance look(const Record& lever, const ObjectContext& /*context*/) {
    return first_named({&lever}, builtin::lever, extent_of(lever));
}

inline constexpr ObjectType type{
    .name = "switch",
    .only_in = LevelKind::Orbit,
    .traits = {Trait::Body, Trait::Lever, Trait::Anywhere},
    .describe = describe,
    .shortcut = 'J',
    .colour = colours::goal,
    .look = look,
    .movement = body_movement,
    .uses = body_uses,
};

} // namespace orrery::types::switches
