#pragma once

#include "pipeline/playtest/plan/relevance.h"

namespace orrery::solve {

struct Objective {
    enum class Kind { Beacon, Enemy, Area, Pad, Pickup };

    Kind kind = Kind::Beacon;
    std::size_t index = 0; ///< Among those of its kind. An area's is its trigger's.

    auto operator<=>(const Objective&) const = default;
};

/// What a route has to do before the goal, with all that those depend on.
struct Objectives {
    std::vector<Objective> list;
    std::uint32_t last_timer_tick = 0; ///< Until then, there may be nothing to do but wait.
};

/// The pads and the pickups that fill the tank.
std::vector<Objective> fuel_stops_in(const pack::LevelView& level);

Objectives objectives_for(const pack::LevelView& level, Route route);

} // namespace orrery::solve
