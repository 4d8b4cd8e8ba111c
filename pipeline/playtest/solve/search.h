#pragma once

#include "formats/baked/recording.h"
#include "pipeline/playtest/runs/study.h"
#include "pipeline/playtest/solve/objectives.h"

#include <functional>
#include <stop_token>

namespace orrery::solve {

inline constexpr double usual_effort = 20;

struct SearchOptions {
    pack::Loadout loadout;
    pack::CampaignVariables variables;

    /// The most to simulate for a route, in millions of ticks. A tick counts once more for every 32 enemies.
    double effort = usual_effort;

    std::stop_token stop;
    std::function<void(int attempt)> on_attempt;
};

struct Search {
    std::optional<pack::Recording> run; ///< The recording has no level id yet.
    std::string shortfall;              ///< With no run: how far the search got, and why it stopped.
    std::string blocker; ///< With no run: what the level's rules or walls put in the way, if that is known.
    std::uint64_t ticks_simulated = 0;
};

/// The result is the same on any machine, with any number of threads.
Search find_route(const pack::LevelView& level, Route route, const SearchOptions& options);

/// How many of `human_runs` a `Person` wins on the direct route, in the style that did best in practice. The result
/// is the same on any machine, and owes nothing to `effort`.
int count_human_wins(const pack::LevelView& level, const SearchOptions& options);

/// How the player can get stuck for good, in the designer's terms. Empty if no such way is found.
std::string find_dead_end(const pack::LevelView& level, const SearchOptions& options);

/// Runs the inputs on the level as it is now, and gives the recording that level's hash and checks.
pack::Recording recorded_afresh(pack::Recording recording, const pack::LevelView& level);

} // namespace orrery::solve
