#pragma once

#include "pipeline/level/appearance.h"

namespace orrery {

/// What a level's objects say of each other: orbits, seats, targets and releases.
void check_object_links(const Level& level, const Appearances& appearances, const Reporter& report);

/// What a boss's stages say of its parts.
void check_enemy_kinds(const Record& project, const Reporter& report);

} // namespace orrery
