#pragma once

#include "formats/source/body.h"

namespace orrery::types::gate {

inline TypeFields describe(const LevelKindInfo& level) {
    return with_body_fields(level, {"Flying through it wins the level.",
                                    {
                                        altitude_field(),
                                        length_field(level, key::radius, {5, 5'000}, 150,
                                                     "How near the aircraft must come, from any side.")
                                            .as(Role::Radius),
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
