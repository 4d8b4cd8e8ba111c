#pragma once

#include "formats/source/body.h"

namespace orrery::key {
inline constexpr Key<bool> hollow{"hollow"};
inline constexpr Key<double> bounce{"bounce"};
inline constexpr Key<double> friction{"friction"};
} // namespace orrery::key

namespace orrery::types::wall {

inline constexpr double usual_friction = 0.6;

inline Field texture_field(std::string fallback) {
    return Field::reference(key::texture, Referent::Texture, std::move(fallback),
                            "`rock`, `ice`, `metal`, or an image in `textures/` that repeats.");
}

inline TypeFields describe(const LevelKindInfo& level) {
    return body_type_fields(
        level, "Solid for craft, shots and power-ups. Walls may touch and overlap.",
        area_fields(level, body_radius_field(level, 80), Pair{240, 48}),
        {
            Field::flag(key::hollow, "It is solid outside its outline, and open inside, as a cave is."),
            Field::number(key::bounce, "", {0, 2}, 0.45,
                          "The share of its speed with which a body comes back off it.")
                .by_default("0.45 after a hard hit, or else 0"),
            Field::number(key::damage, "points", {0, 30'000}, 0,
                          "What any touch costs the ship, at most twice a second. With 0, no hit does harm.")
                .by_default("by the speed of a hard hit"),
            Field::number(key::friction, "", {0, 4}, usual_friction,
                          "The steepest slope that a body can rest on, as its rise over its run."),
            texture_field("rock"),
        });
}

inline bool is_hollow(const Record& object) {
    return object.has(key::hollow) && object.flag(key::hollow);
}

inline constexpr ObjectType type{
    .name = "wall",
    .only_in = LevelKind::Orbit,
    .traits = {Trait::Body, Trait::Filled, Trait::Anywhere},
    .describe = describe,
    .shortcut = 'A',
    .icon = "wall",
    .colour = Rgba::hex(0x8A7F78),
    .look = textured_look,
    .movement = body_movement,
    .is_solid = [](const Record& /*wall*/) { return true; },
    .deflects = [](const Record& /*wall*/) { return true; },
    .uses = body_uses,
};

} // namespace orrery::types::wall
