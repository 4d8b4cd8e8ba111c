#pragma once

#include "pipeline/bake/facts.h"
#include "pipeline/project/sources.h"

namespace orrery {

/// What the game loads at once: each level and each screen that is for the console.
std::vector<LoadGroup> game_groups(std::span<const BakedLevelFacts> levels);

/// The groups for an external engine: the levels, the project's groups, and `common`. `common` takes each of
/// `files` that no other group does, and the layout adds its art.
std::vector<LoadGroup> external_engine_groups(const Sources& sources, std::span<const BakedLevelFacts> levels,
                                              std::span<const ConsoleFile> files, const Reporter& report);

} // namespace orrery
