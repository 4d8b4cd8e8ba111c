#pragma once

#include "pipeline/level/appearance.h"

namespace orrery {

/// What a level's objects say of each other: their links, and what each type checks of its own.
void check_object_links(const Level& level, const Appearances& appearances, const Reporter& report);

/// What a boss's stages say of its parts.
void check_enemy_kinds(const Record& project, const Reporter& report);

} // namespace orrery
