#pragma once

#include "runtime/sim/world.h"

#include <string>

/// A run as CSV, with a row for each tick.
namespace orrery {

std::string flight_log_header(const pack::LevelView& level);

/// The row for the tick that has just ended.
std::string flight_log_row(const sim::World& world);

} // namespace orrery
