#pragma once

#include "runtime/sim/sections.h"

namespace orrery::pack {

struct Trigger {
    enum class When : std::uint32_t { Enter, Time, Beacon, Kill };

    When when = When::Enter;
    Sphere area;
    std::uint32_t tick = 0;
    std::uint32_t target = none; ///< A beacon or an enemy. `none` is every beacon, or every enemy that is in play.
    std::uint32_t first_release = 0;
    std::uint32_t release_count = 0;
    std::uint32_t opens_goal = 0;
};

namespace level_section {
inline constexpr LevelSection<Trigger, Flag> triggers{tag("TRIG")}; ///< A trigger's flag is set once it has fired.
inline constexpr LevelSection<std::uint32_t> releases{tag("RELS")}; ///< Indices of enemies.
} // namespace level_section

} // namespace orrery::pack
