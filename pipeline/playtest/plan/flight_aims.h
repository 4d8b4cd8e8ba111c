#pragma once

#include "pipeline/playtest/plan/aim.h"

#include <vector>

/// Where to fly, for the things that only a surface level has.
namespace orrery::solve {

Aim aim_at_gate(const pack::LevelView& level, std::size_t gate);

/// The touchdown at each end of a runway, the better first: over clear ground, into the wind, and near.
std::vector<Aim> touchdowns_on(const sim::World& world, std::size_t runway);

} // namespace orrery::solve
