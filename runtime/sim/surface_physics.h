#pragma once

#include "runtime/sim/world.h"

namespace orrery::sim {

/// How far the craft is outside the level, along the worse axis; zero or less inside it.
Length distance_outside(const World& world);

bool is_stalling(const World& world);

} // namespace orrery::sim
