#pragma once

#include "pipeline/playtest/runs/trace.h"
#include "pipeline/playtest/solve/search.h"

/// Trying a stored run as the proof of a win.
namespace orrery::solve {

struct TriedRun {
    const pack::Recording* stored = nullptr;
    std::shared_ptr<const pack::Recording> made; ///< Stands in for `stored`, if there is one.
    RunSummary summary;

    const pack::Recording& recording() const { return made ? *made : *stored; }
};

/// Plays the run with the variables of `options`. Nothing if it started elsewhere, or had a better ship. The result
/// may point to `recording`.
std::optional<TriedRun> try_run(const pack::LevelView& level, const pack::Recording& recording,
                                const SearchOptions& options);

TriedRun try_found_run(const pack::LevelView& level, pack::Recording recording);

bool has_campaign_variables(const pack::LevelView& level);

/// Gives `variables` the values that a win leaves for the next level.
void carry_variables_from(const pack::Recording& win, const pack::LevelView& level,
                          pack::CampaignVariables& variables);

} // namespace orrery::solve
