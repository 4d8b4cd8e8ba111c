#pragma once

#include "runtime/sim/world.h"

namespace orrery::sim {

/// How far the craft is outside the level, on the axis where it is furthest out. Zero or less inside.
Length distance_outside(const World& world);

bool is_stalling(const World& world);

} // namespace orrery::sim
