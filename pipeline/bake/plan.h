#pragma once

#include "pipeline/bake/bake_runner.h"

namespace orrery {

/// Runs every step that the request needs, for the levels in `report.levels`, and checks the console's budgets.
void run_plan(const Sources& sources, const BakeRequest& request, BakeRunner& runner, BakeReport& report);

} // namespace orrery
