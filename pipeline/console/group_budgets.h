#pragma once

#include "pipeline/console/budget.h"
#include "pipeline/console/exports.h"

namespace orrery {

/// What a group takes of main RAM and sound RAM, with all that is loaded beside it. VRAM is left empty.
LevelBudgets group_budgets(const Exports& exports, const ExportedGroup& group);

/// The size of the user's program is not known, so only what can never fit is an error.
void report_group_budgets(const std::map<std::string, LevelBudgets>& groups, const Reporter& report);

} // namespace orrery
