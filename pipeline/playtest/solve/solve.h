#pragma once

#include "pipeline/bake/bake.h"
#include "pipeline/playtest/runs/trace.h"
#include "pipeline/playtest/solve/search.h"

namespace orrery::solve {

struct SolveRequest {
    std::vector<std::string> levels; ///< Empty for all.
    fs::path output;                 ///< The folder for the replays.
    bool wants_thorough = true;
    bool always_searches = false; ///< Even where a kept replay still does. The quicker of the two is used.
    SearchOptions search;

    /// Each route that ends is a step. The news of an attempt is marked as cached.
    std::function<void(const StepNews&)> on_progress;
};

struct SolvedRoute {
    RunSummary summary;
    fs::path replay; ///< Empty if it could not be written.
    bool was_kept = false;
};

struct SolvedLevel {
    std::string id;
    std::optional<SolvedRoute> direct; ///< Nothing if the level was not won.
    std::optional<SolvedRoute> thorough;
    std::uint64_t ticks_simulated = 0;
};

/// A level that is not won is an error, and one with no thorough route a warning.
std::vector<SolvedLevel> solve_project(const ProjectFiles& files, const SolveRequest& request,
                                       Diagnostics& problems);

} // namespace orrery::solve
