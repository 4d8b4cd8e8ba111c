#pragma once

#include "formats/source/level.h"
#include "runtime/sim/level_view.h"

namespace orrery {

/// Reports what would stop an aircraft from taking off or landing in a baked surface level.
void check_flight(const Level& level, const pack::LevelView& baked, const Reporter& report);

} // namespace orrery
