#pragma once

#include "runtime/sim/sections.h"

namespace orrery::pack {

struct Trigger {
    enum class When : std::uint32_t { Enter, Time, Beacon, Kill, Land, Collect, Switch };

    When when = When::Enter;
    Sphere area;
    std::uint32_t tick = 0;
    /// A beacon, an enemy, a pad, a pickup or a switch. `none` is any pad, or all of the others that are in play.
    /// For `Enter`, this is the body that is the area, or `none` for the sphere.
    std::uint32_t target = none;
    std::uint32_t first_release = 0;
    std::uint32_t release_count = 0;
    std::uint32_t opens_goal = 0;
};

namespace level_section {
inline constexpr LevelSection<Trigger, Flag> triggers{tag("TRIG")}; ///< A trigger's flag is set once it has fired.
inline constexpr LevelSection<std::uint32_t> releases{tag("RELS")}; ///< Indices of enemies.
} // namespace level_section

} // namespace orrery::pack
