#pragma once

#include "pipeline/playtest/solve/search.h"

namespace orrery::solve {

/// The direct route with each planet's gravity and the level's pull at zero. Nothing if no win is found.
std::optional<RouteCost> cost_without_gravity(const pack::LevelView& level, const SearchOptions& options);

/// Flies with the ship and the variables of `start`. Nothing if it is stopped.
std::optional<Study> make_study(const pack::LevelView& level, const pack::StartConditions& start,
                                const std::stop_token& stop = {});

} // namespace orrery::solve
