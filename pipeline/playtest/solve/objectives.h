#pragma once

#include "runtime/sim/world.h"

#include <vector>

namespace orrery::solve {

enum class Route {
    Direct,   ///< Only what the goal needs.
    Thorough, ///< Every beacon and enemy, with no planet hit.
};

struct Objective {
    enum class Kind { Beacon, Enemy, Area };

    Kind kind = Kind::Beacon;
    std::size_t index = 0; ///< The beacon's, enemy's or trigger's index.

    auto operator<=>(const Objective&) const = default;
};

/// What a route has to do before the goal, with all that those depend on.
struct Objectives {
    std::vector<Objective> list;
    std::uint32_t last_timer_tick = 0; ///< Until then, there may be nothing to do but wait.
};

Objectives objectives_for(const pack::LevelView& level, Route route);

} // namespace orrery::solve
