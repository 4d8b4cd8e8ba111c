#pragma once

#include "formats/source/types/wall.h"

namespace orrery::key {
inline constexpr Key<bool> refuel{"refuel"};
inline constexpr Key<bool> checkpoint{"checkpoint"};
} // namespace orrery::key

namespace orrery::types::pad {

inline TypeFields describe(const LevelKindInfo& level) {
    return body_type_fields(
        level, "A solid place to land on. Under a level's `pull`, only a side that faces against the pull counts.",
        area_fields(level, body_radius_field(level, 40), Pair{120, 16}),
        {
            Field::flag(key::goal, "A gentle landing on it wins the level."),
            Field::flag(key::refuel, "It fills the tank of a ship that rests on it, in two seconds."),
            Field::flag(key::checkpoint,
                        "Once the ship has landed here, it starts again from here when it is lost."),
            wall::texture_field("metal"),
        });
}

inline constexpr ObjectType type{
    .name = "pad",
    .only_in = LevelKind::Orbit,
    .traits = {Trait::Body, Trait::Filled, Trait::Landing},
    .describe = describe,
    .shortcut = 'D',
    .icon = "pad",
    .colour = colours::goal,
    .look = textured_look,
    .movement = body_movement,
    .is_goal = [](const Record& pad) { return pad.flag(key::goal); },
    .is_solid = [](const Record& /*pad*/) { return true; },
    .deflects = [](const Record& /*pad*/) { return true; },
    .uses = body_uses,
};

} // namespace orrery::types::pad
