#pragma once

#include "formats/source/rule_names.h"

namespace orrery {

/// Reports each trigger that waits for an enemy that only a ring of such triggers releases.
void check_held_targets(const Level& level, const RuleNames& names, const Reporter& report);

/// Reports each trigger that can never fire, and a goal that nothing opens. The level's names must all be known.
void check_triggers_can_fire(const Level& level, const Record& project, const RuleNames& names,
                             const Reporter& report);

} // namespace orrery
