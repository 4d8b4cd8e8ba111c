#pragma once

#include "formats/source/level.h"
#include "pipeline/project/sources.h"

namespace orrery {

/// Reports each system's value that the game could not give in full.
void check_systems(const Record& project, const Reporter& report);

/// Warns of a level's grade that its system does not have.
void check_loadout(const Level& level, const Record& project, const Reporter& report);

/// Reports each passage of a story that is too long to show.
void check_stories(const Record& project, const Reporter& report);

/// The game knows levels, sounds, tracks and models by hashes of their ids. This reports any two that share one.
void check_id_hashes(const Sources& sources, Diagnostics& problems);

} // namespace orrery
