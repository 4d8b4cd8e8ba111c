#pragma once

#include "runtime/sim/state.h"

namespace orrery {

/// Whether one tick's move is too long to have been flown at that speed, as through a wormhole.
constexpr bool is_jump(double distance, double speed) {
    constexpr double slack = 16; // For a push from a moving planet.
    return distance > speed / sim::ticks_per_second + slack;
}

} // namespace orrery
