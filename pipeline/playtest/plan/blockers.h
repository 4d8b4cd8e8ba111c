#pragma once

#include "pipeline/playtest/plan/explorer.h"

/// Why a level cannot be won, in the designer's terms.
namespace orrery::solve {

/// What stands between a state and a win. Empty unless a whole search finds no win, however fast the craft is.
std::string find_blocker(Explorer& explorer, const Ghost::State& from);

/// How the player can reach a state, alive, in which the rules allow no win and nothing ends the level. Empty if
/// the search finds none.
std::string find_dead_end(Explorer& explorer, const Ghost::State& from);

} // namespace orrery::solve
