#pragma once

#include "runtime/sim/world.h"

namespace orrery::game {

/// How hard a gamepad's two motors should run, from 0 to 255.
struct Rumble {
    std::uint8_t heavy = 0;
    std::uint8_t light = 0;

    bool operator==(const Rumble&) const = default;
};

/// One tick on: a hit, a crash or a gust gives a jolt that fades, and a stall a steady buzz.
Rumble next_rumble(Rumble rumble, const sim::World& world);

} // namespace orrery::game
