#pragma once

#include "formats/source/object_type.h"
#include "formats/source/overrides.h"
#include "formats/source/parameters.h"

namespace orrery::key {
inline constexpr Key<std::string> prefab{"prefab"};
inline constexpr Key<double> lift{"lift"};
} // namespace orrery::key

namespace orrery::types::instance {

inline TypeFields describe(const LevelKindInfo& /*level*/) {
    return {
        "A copy of a prefab's objects, which follows that file. Other objects name them as `ID/THEIR-ID`.",
        {
            Field::reference(key::prefab, Referent::Prefab, "",
                             "A level file in `prefabs/`. Its `origin` is put here.")
                .as(Role::Variant)
                .required(),
            heading_field("Turns it clockwise about its origin."),
            Field::number(key::lift, "m", {-20'000, 20'000}, 0, "Added to each `altitude` in it.").as(Role::Height),
            arguments_field(),
            overrides_field(),
        }};
}

inline constexpr ObjectType type{
    .name = "prefab",
    .traits = {Trait::Members, Trait::Anywhere, Trait::Unseen},
    .describe = describe,
    .icon = "prefab",
};

} // namespace orrery::types::instance
