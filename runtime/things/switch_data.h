#pragma once

#include "runtime/sim/sections.h"

namespace orrery::things::switches {

struct Switch {
    std::uint32_t body = 0;
};

struct SwitchState {
    std::uint32_t throws = 0;
    std::uint32_t ready_tick = 0; ///< Until then, it is still being touched or shot at.

    bool is_on() const { return throws % 2 == 1; }
};

/// In the order of their bodies.
inline constexpr pack::LevelSection<Switch, SwitchState> switches{pack::tag("SWCH")};

} // namespace orrery::things::switches
