#pragma once

#include "pipeline/playtest/solve/controller.h"
#include "pipeline/playtest/solve/itinerary.h"
#include "pipeline/playtest/solve/planner.h"
#include "runtime/sim/score.h"

#include <stop_token>

namespace orrery::solve {

class Person;

/// How one attempt flies.
struct Parameters {
    double pace = 1;          ///< A share of the usual speed.
    double shield_cost = 1;   ///< A weight on the loss of shields.
    double fuel_cost = 1;     ///< A weight on the use of fuel.
    double horizon_scale = 1; ///< A share of the usual time that a move is followed for.
    std::uint32_t seed = 0;   ///< Any seed but 0 adds random moves to those that are tried.
    std::uint32_t itinerary = 0;
    bool refuels = false; ///< The route calls at the fuel along its way.
    bool coasts = false;  ///< The ship flies by `coasting_tactics`.
};

struct Attempt {
    Parameters parameters;
    std::vector<pack::Input> inputs;
    sim::Outcome outcome = sim::Outcome::Playing;
    sim::Score score;
    bool is_success = false; ///< The route's objectives were met. Par does not count.
    bool is_out_of_fuel = false;
    bool is_goal_open = false;
    double goal_gap = 0; ///< The nearest that the craft came to a goal, in the level's units.

    // Where the attempt had least left to do.
    std::size_t best_tick = 0;
    double least_seconds_left = std::numeric_limits<double>::max();
};

/// What a route's attempts share.
struct SearchContext {
    const pack::LevelView& level;
    pack::StartConditions start;
    Route route = Route::Direct;
    std::uint64_t most_ticks = 0;
    std::stop_token stop;

    // A route follows a plan through the rules if there is one, and otherwise an itinerary.
    Planner* planner = nullptr;
    std::optional<PathFinder> paths;

    Person* person = nullptr; ///< Who flies the next attempt, if the autopilot does not.
    std::uint64_t ticks_spent = 0;

    bool is_spent() const {
        constexpr std::uint64_t ticks_for_a_state = 100;
        const std::uint64_t planning = planner != nullptr ? ticks_for_a_state * planner->explorer().work() : 0;
        return ticks_spent + std::min(planning, ticks_spent) >= most_ticks || stop.stop_requested();
    }
};

/// Goes on from `opening` until the run ends or gets no further. Each move is picked by following several for a few
/// seconds, on snapshots and on every core.
Attempt make_attempt(SearchContext& context, const Parameters& parameters, std::span<const pack::Input> opening);

} // namespace orrery::solve
