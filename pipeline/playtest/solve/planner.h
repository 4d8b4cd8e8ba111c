#pragma once

#include "pipeline/playtest/plan/explorer.h"
#include "pipeline/playtest/solve/path_finder.h"

#include <memory>

namespace orrery::solve {

/// One errand of a plan, ready to fly.
struct PlannedStep {
    Errand errand;
    Aim aim;
    RuleKey key; ///< Of the state that it starts in.
    TriggerList avoided;
    const PathFinder* paths = nullptr;
    std::uint32_t ticks = 0; ///< How long the plan gives it.
    double later_length = 0; ///< Of the ways of all the steps after it.
};

using Plan = std::vector<PlannedStep>;

/// Makes plans through a level's rules, and keeps what a route's attempts can share.
class Planner {
public:
    /// `level` outlives the planner.
    Planner(const pack::LevelView& level, const pack::StartConditions& start, Route route);

    Explorer& explorer() { return explorer_; }

    /// Empty if no win was found. With `wants_fuel`, the plan calls at the nearest fuel first, or is empty.
    Plan plan_from(const sim::World& world, bool wants_fuel);

private:
    /// Adds the steps to what the search finds, and returns the state after them.
    std::optional<Ghost::State> add_steps(const Ghost::State& from, bool wants_fuel, Plan& plan);
    void add_step(const Explorer::Node& before, const Explorer::Node& after, Plan& plan);
    Aim aim_across(const sim::World& world, const Errand& errand) const;
    const PathFinder& paths_for(const sim::World& world, const TriggerList& avoided);

    Explorer explorer_;
    bool is_too_large_ = false; ///< For a search for the quickest plan.
    std::optional<Plan> opening_plan_;
    std::map<RuleKey, std::unique_ptr<PathFinder>> path_finders_;
};

} // namespace orrery::solve
