#pragma once

#include "runtime/hosts/psx/program/eye.h"

namespace orrery::console {

/// Draws the active runways over the ground. `daylight` is out of 256.
void paint_runways(const Eye& eye, const sim::World& world, std::uint32_t daylight);

} // namespace orrery::console
