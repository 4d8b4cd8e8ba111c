#pragma once

#include "pipeline/bake/facts.h"
#include "pipeline/project/sources.h"

namespace orrery {

/// What the game loads at once: each level and each screen that is for the console.
std::vector<LoadGroup> game_groups(std::span<const BakedLevelFacts> levels);

/// The same for an engine of the user's own: the levels, the project's groups, and `common`. That takes each of
/// `files` that no other does; the layout adds the art.
std::vector<LoadGroup> own_groups(const Sources& sources, std::span<const BakedLevelFacts> levels,
                                  std::span<const ConsoleFile> files, const Reporter& report);

} // namespace orrery
