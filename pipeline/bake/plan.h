#pragma once

#include "pipeline/bake/step_runner.h"

namespace orrery {

/// Runs every step that the request needs, for the levels in `report.levels`, and checks the console's budgets.
void run_plan(const Sources& sources, const BakeRequest& request, StepRunner& runner, BakeReport& report);

} // namespace orrery
