#pragma once

#include "formats/elevation/heightmap.h"
#include "formats/source/object_checker.h"
#include "pipeline/level/gravity/gravity_bake.h"
#include "runtime/sim/level_view.h"

namespace orrery {

/// What the source alone shows: objects within the level, and if Orrery's game plays it, a start and a goal.
void check_level_design(const Level& level, bool is_played, const Reporter& report);

/// What needs the baked planets and ground: objects buried in them.
void check_level_placement(const Level& level, const pack::LevelView& baked, const Reporter& report);

/// What a terrain takes from its file: heights and a size that a level can hold.
void check_terrain(const Record& terrain, const Heightmap& heightmap, const Reporter& report);

/// Warns, at the nearest planet, of where the gravity table is off by more than 1%.
void check_gravity_error(const Level& level, const GravityTrouble& trouble, const Reporter& report);

} // namespace orrery
