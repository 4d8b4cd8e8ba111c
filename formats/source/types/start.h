#pragma once

#include "formats/io/real.h"
#include "formats/source/object_type.h"

namespace orrery::key {
inline constexpr Key<Pair> velocity{"velocity"};
inline constexpr Key<double> start_fuel{"fuel"};
} // namespace orrery::key

namespace orrery::types::start {

inline TypeFields describe(const LevelKindInfo& level) {
    if (level.has_ground) {
        return {"Where the aircraft starts, in steady flight at its cruise speed or on a runway. A level has one.",
                {Field::flag(key::parked, "It starts at rest, on the runway that is under it."), altitude_field(),
                 heading_field(), sprite_field("the aircraft's"), model_field()}};
    }
    return {
        "Where the ship starts. A level has one.",
        {
            heading_field(),
            Field::pair(key::velocity, {"x", "y"}, "px/s", {-2'000, 2'000}, {}, "How it is moving at the start.")
                .as(Role::Vector)
                .by_default("at rest"),
            Field::number(key::start_fuel, "s", {0, 30'000}, 10,
                          "The fuel in its tank at the start, if the tank holds that much.")
                .by_default("a full tank"),
            sprite_field("the ship's"),
            model_field(),
        }};
}

inline Appearance look(const Record& start, const ObjectContext& context) {
    return first_named({&start, &context.craft()}, builtin::ship,
                       context.craft().number(key::radius) * to_double(pack::craft_size_per_radius));
}

inline constexpr ObjectType type{
    .name = "start",
    .traits = {Trait::Craft},
    .describe = describe,
    .shortcut = 'S',
    .colour = colours::text,
    .look = look,
    .uses = [](FieldKey field, const Record& start,
               const ObjectContext& /*context*/) { return field != key::altitude || !stands_on_ground(start); },
};

} // namespace orrery::types::start
