#pragma once

#include "runtime/sim/world.h"

namespace orrery::sim {

inline constexpr Speed least_airspeed = Speed::whole(5);

/// An aircraft with no engine. With the stick at rest it seeks its cruise speed.
inline bool is_glider(const World& world) {
    return world.rules().aircraft.thrust_m_s2.raw == 0 && !world.has_plain_air;
}

/// At full stick. A glider banks less, so that it can circle in a thermal.
inline Angle steepest_bank(const World& world) {
    return Angle::degrees(is_glider(world) ? 45 : 70);
}

/// From 0 to 1. Once the throttle is shut, pulling it further works the air brake and the wheels' brakes.
inline Scalar braking(const World& world, pack::Input input) {
    return world.craft().throttle.raw == 0 && !world.has_plain_air ? std::max(-axis(input.thrust), {}) : Scalar{};
}

/// How far the craft is outside the level, on the axis where it is furthest out. Zero or less inside.
Length distance_outside(const World& world);

bool is_stalling(const World& world);

} // namespace orrery::sim
