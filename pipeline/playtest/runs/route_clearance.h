#pragma once

#include "runtime/sim/world.h"

#include <optional>

namespace orrery {

/// From the craft's centre: metres down to the ground or the sea, or px to the nearest planet or wall. Nothing in
/// an orbit level that has neither.
std::optional<double> clearance_of(const sim::World& world);

} // namespace orrery
