#pragma once

#include "formats/source/rule_names.h"

namespace orrery {

/// Checks the project's `hud` and its bonuses, as far as that takes no level.
void check_own_game(const Record& project, const Reporter& report);

/// Checks a level's HUD, its objectives and the braces in its texts, and the names that the project's HUD and
/// bonuses read in it.
void check_shown(std::string_view id, const Level& level, const Record& project, const RuleNames& names,
                 const Reporter& report);

} // namespace orrery
