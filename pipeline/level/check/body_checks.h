#pragma once

#include "formats/source/level.h"
#include "formats/source/object_context.h"
#include "runtime/sim/level_view.h"

namespace orrery {

/// Refuses a level whose areas or spawners are past the limits, before any work is spent on them.
void check_body_limits(const Level& level, const ObjectContext& context, const Reporter& report);

/// Warns of a polygon that encloses nothing, and of an object that starts inside a wall.
void check_body_placement(const Level& level, const pack::LevelView& baked, const Reporter& report);

} // namespace orrery
