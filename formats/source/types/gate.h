#pragma once

#include "formats/source/body.h"

namespace orrery::types::gate {

inline TypeFields describe(const LevelKindInfo& level) {
    return with_body_fields(
        level,
        {"Flying through it wins the level, or is one step of a course.",
         {
             altitude_field(),
             length_field(level, key::radius, {5, 5'000}, 150, "How near the aircraft must come.").as(Role::Radius),
             heading_field("Makes it a ring that must be flown through this way.").by_default("any way"),
             Field::integer(key::place_in_order, "", {1, 10'000}, 1,
                            "Gates with an order are flown from the lowest up, and the goal is shut until then. Of "
                            "gates with the same order, any one will do. The last wins, if nothing else can.")
                 .by_default("none"),
             sprite_field("built in"),
             model_field(),
         }});
}

inline Appearance look(const Record& gate, const ObjectContext& /*context*/) {
    return first_named({&gate}, builtin::gate, 2 * gate.number(key::radius));
}

inline constexpr ObjectType type{
    .name = "gate",
    .only_in = LevelKind::Surface,
    .describe = describe,
    .shortcut = 'G',
    .look = look,
    .is_goal = [](const Record& /*gate*/) { return true; },
};

} // namespace orrery::types::gate
