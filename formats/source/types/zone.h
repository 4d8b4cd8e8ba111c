#pragma once

#include "formats/source/body.h"

namespace orrery::key {
inline constexpr Key<Pair> force{"force"};
} // namespace orrery::key

namespace orrery::types::zone {

inline TypeFields describe(const LevelKindInfo& level) {
    return body_type_fields(
        level, "Acts on the ship, cargo and power-ups while their centres are inside it.",
        area_fields(level, body_radius_field(120), Pair{240, 240}),
        {
            Field::pair(key::force, {"x", "y"}, "px/s²", {-2'000, 2'000}, {},
                        "Pushes what is inside. `heading` and `spin` do not turn it.")
                .as(Role::Vector),
            Field::number(key::drag, "1/s", {0, 60}, 0,
                          "Slows what is inside. With 1, 37% of its speed is left after a second."),
            Field::number(key::damage, "points", {0, 30'000}, 0, "What each second inside costs the ship."),
        });
}

/// The colour says what the zone does.
inline Rgba colour_of(const Record& zone) {
    if (zone.number(key::damage) > 0) {
        return colours::danger;
    }
    return zone.number(key::drag) > 0 ? Rgba::hex(0x50E0C0) : colours::shields;
}

inline constexpr ObjectType type{
    .name = "zone",
    .only_in = LevelKind::Orbit,
    .traits = {Trait::Body, Trait::Filled, Trait::Anywhere},
    .describe = describe,
    .shortcut = 'Z',
    .icon = "zone",
    .look = textured_look,
    .movement = body_movement,
    .deflects = [](const Record& /*zone*/) { return true; },
    .uses = body_uses,
};

} // namespace orrery::types::zone
