#pragma once

#include "pipeline/level/appearance.h"

namespace orrery {

/// Finds the triggers that wait for the death of an enemy that only they, or others like them, would release. Works
/// on a prefab by itself too.
void check_held_targets(const Level& level, const Reporter& report);

/// Finds the other triggers that can never fire in Orrery's game. Keeping the goal shut makes that an error.
void check_triggers_can_fire(const Level& level, const Record& project, const Reporter& report);

} // namespace orrery
