#pragma once

#include "pipeline/bake/facts.h"
#include "pipeline/bake/step.h"

namespace orrery {

/// The levels that a player can reach on a target: the campaign's, and those that their landings lead into. Reports
/// the first level that a saved game has no room for.
std::set<std::string> levels_in_game(const Project& project, std::span<const BakedLevelFacts> levels, Target target,
                                     Diagnostics& problems);

} // namespace orrery
