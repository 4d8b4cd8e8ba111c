#pragma once

#include "pipeline/bake/bake.h"
#include "pipeline/playtest/runs/trace.h"
#include "pipeline/playtest/solve/search.h"

namespace orrery::solve {

struct SolveRequest {
    std::vector<std::string> levels; ///< Empty for all.
    fs::path output;                 ///< The folder for the replays.
    bool wants_thorough = true;
    bool always_searches = false; ///< Search even if a kept replay still wins, and use the quicker.
    SearchOptions search;

    /// Each route that ends is a step. The progress of a single attempt is marked as cached.
    std::function<void(const StepProgress&)> on_progress;
};

struct SolvedRoute {
    RunSummary summary;
    fs::path replay; ///< Empty if the replay could not be written.
    bool was_kept = false;
};

struct SolvedLevel {
    std::string id;
    std::optional<SolvedRoute> direct; ///< Nothing if the level was not won.
    std::optional<SolvedRoute> thorough;
    std::string blocker; ///< These two are as `Search` has them.
    std::string dead_end;
    std::uint64_t ticks_simulated = 0;
};

/// A level that is not won is an error, and one with no thorough route a warning.
std::vector<SolvedLevel> solve_project(const ProjectFiles& files, const SolveRequest& request,
                                       Diagnostics& problems);

} // namespace orrery::solve
