#pragma once

#include "formats/elevation/heightmap.h"
#include "formats/source/object_checker.h"
#include "pipeline/level/gravity/gravity_bake.h"
#include "runtime/sim/level_view.h"

namespace orrery {

/// Checks what the source alone shows: objects are within the level, and a played level has a start and a goal.
void check_level_design(const Level& level, bool is_played, const Reporter& report);

/// Checks for objects buried in the baked planets or ground.
void check_level_placement(const Level& level, const pack::LevelView& baked, const Reporter& report);

/// Checks that the heights and size that a terrain takes from its file fit a level.
void check_terrain(const Record& terrain, const Heightmap& heightmap, const Reporter& report);

/// Warns, at the nearest planet, of where the gravity table is off by more than 1%.
void check_gravity_error(const Level& level, const GravityTrouble& trouble, const Reporter& report);

} // namespace orrery
