#pragma once

#include "pipeline/bake/facts.h"

namespace orrery {

/// What every level has beside it in the console's memories.
struct SharedCosts {
    std::vector<Budget::User> ram;
    std::vector<Budget::User> sound_ram;

    SharedCosts(const ConsoleLayoutFacts& layout, const GameFacts& game, std::vector<Budget::User> sounds);
};

LevelBudgets level_budgets(const LevelCosts& level_only, const ConsoleLoad& load, const SharedCosts& shared);

/// A memory that is over is an error. The frame time is an estimate, and a warning.
void report_budgets(const LevelBudgets& budgets, const Reporter& report);

} // namespace orrery
