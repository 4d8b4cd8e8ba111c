#pragma once

#include "formats/source/body.h"

namespace orrery::types::runway {

inline TypeFields describe(const LevelKindInfo& level) {
    return with_body_fields(
        level, {"A strip to take off from and to land on, in either direction. The ground under it is levelled.",
                {
                    altitude_field().by_default("the mean of the ground along it"),
                    Field::pair(key::size, {"width", "length"}, "m", {10, 10'000}, {60, 1'200}, "Its sides.")
                        .as(Role::Size),
                    heading_field("The way that its length runs."),
                    Field::flag(key::goal, "Landing on it and coming to rest wins the level."),
                }});
}

inline constexpr ObjectType type{
    .name = "runway",
    .only_in = LevelKind::Surface,
    .traits = {Trait::Body, Trait::Landing, Trait::Runway, Trait::Stands},
    .describe = describe,
    .shortcut = 'Y',
    .icon = "runway",
    .colour = colours::text,
    .is_goal = [](const Record& runway) { return runway.flag(key::goal); },
};

} // namespace orrery::types::runway
