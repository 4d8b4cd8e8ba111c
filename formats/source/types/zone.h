#pragma once

#include "formats/source/body.h"

namespace orrery::key {
inline constexpr Key<Pair> force{"force"};
inline constexpr Key<double> depth{"depth"};
inline constexpr Key<double> updraught{"updraught"};
} // namespace orrery::key

namespace orrery::types::zone {

inline TypeFields describe(const LevelKindInfo& level) {
    const double side = 240 * level.units_per_px;
    std::vector<Field> area = shape_fields(level, body_radius_field(level, side / 2), Pair{side, side});
    std::vector<Field> rows{
        Field::pair(key::force, {"x", "y"}, fmt::format("{}/s²", level.unit), {-2'000, 2'000}, {},
                    level.has_ground ? "Pushes the aircraft. `heading` does not turn it."
                                     : "Pushes what is inside. `heading` and `spin` do not turn it.")
            .as(Role::Vector),
        Field::number(key::drag, "1/s", {0, 60}, 0,
                      "Slows what is inside. With 1, 37% of its speed is left after a second."),
        Field::number(key::damage, "points", {0, 30'000}, 0,
                      fmt::format("What each second inside costs the {}.", level.craft.name)),
    };
    if (!level.has_ground) {
        return body_type_fields(level, "Acts on the ship, cargo and power-ups while their centres are inside it.",
                                std::move(area), std::move(rows));
    }
    area.insert(area.begin(), altitude_field().by_default("from the ground up"));
    area.push_back(Field::number(key::depth, "m", {1, 30'000}, 30'000,
                                 "From its floor to its ceiling. An `altitude` is half way up.")
                       .by_default("no ceiling, or with an `altitude` its width"));
    rows.push_back(Field::number(key::updraught, "m/s", {-100, 100}, 0, "How fast the air in it rises."));
    return body_type_fields(level, "A column of air that acts on the aircraft.", std::move(area), std::move(rows));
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
    .traits = {Trait::Body, Trait::Filled, Trait::Anywhere, Trait::Stands},
    .describe = describe,
    .shortcut = 'Z',
    .icon = "zone",
    .look = textured_look,
    .movement = body_movement,
    .deflects = [](const Record& /*zone*/) { return true; },
    .uses = body_uses,
};

} // namespace orrery::types::zone
