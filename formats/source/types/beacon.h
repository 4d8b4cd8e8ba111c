#pragma once

#include "formats/io/real.h"
#include "formats/source/body.h"

namespace orrery::key {
inline constexpr Key<double> reach{"reach"};
} // namespace orrery::key

namespace orrery::types::beacon {

inline TypeFields describe(const LevelKindInfo& level) {
    return with_body_fields(level, {fmt::format("Lights as the {} passes.", level.craft.name),
                                    {
                                        altitude_field(),
                                        length_field(level, key::reach, {1, 4'096}, level.has_ground ? 120 : 40,
                                                     level.has_ground ? "How near the aircraft must come."
                                                                      : "How near the ship's centre must come.")
                                            .as(Role::Radius),
                                        sprite_field("built in"),
                                        model_field(),
                                    }});
}

inline Appearance look(const Record& beacon, const ObjectContext& /*context*/) {
    return first_named({&beacon}, builtin::beacon,
                       beacon.number(key::reach) * to_double(pack::beacon_size_per_reach));
}

inline constexpr ObjectType type{
    .name = "beacon",
    .traits = {Trait::Lamp},
    .describe = describe,
    .shortcut = 'B',
    .colour = colours::beacon,
    .look = look,
    .reach = [](const Record& beacon, const ObjectContext& /*context*/) { return beacon.number(key::reach); },
    .movement = body_movement,
    .uses = body_uses,
};

} // namespace orrery::types::beacon
