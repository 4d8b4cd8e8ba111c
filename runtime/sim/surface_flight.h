#pragma once

#include "runtime/sim/world.h"

namespace orrery::sim {

/// How far outside the level the aircraft may go before it is lost.
inline constexpr Length stray_limit = Length::whole(3'000);

/// Sets the speed, the throttle and the angle of attack for steady level flight.
void trim_aircraft(World& world);

/// One tick of the aircraft, as a point mass. With the stick at rest it levels its wings and holds its climb angle.
void fly_aircraft(World& world, pack::Input input);

/// How far the craft is outside the level, along the worse axis; zero or less inside it.
Length distance_outside(const World& world);

bool is_stalling(const World& world);

} // namespace orrery::sim
