#pragma once

#include "pipeline/playtest/plan/explorer.h"

/// Why a level cannot be won, in the designer's terms.
namespace orrery::solve {

struct Blocker {
    std::string text;        ///< Empty if the rules allow a win.
    bool is_certain = false; ///< The search saw every state, and could foresee all that the rules hang on.
};

/// What stands between a state and a win, however fast the craft is.
Blocker find_blocker(Explorer& explorer, const Ghost::State& from);

/// How the player can reach a state, alive, in which the rules allow no win and nothing ends the level. Empty if
/// the search finds none.
std::string find_dead_end(Explorer& explorer, const Ghost::State& from);

} // namespace orrery::solve
