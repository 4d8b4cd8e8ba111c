#pragma once

#include "pipeline/playtest/solve/helm.h"
#include "pipeline/playtest/solve/itinerary.h"
#include "runtime/sim/score.h"

#include <stop_token>

namespace orrery::solve {

/// How one attempt flies.
struct Style {
    double pace = 1;        ///< A share of the usual speed.
    double caution = 1;     ///< How dear shields are.
    double thrift = 1;      ///< How dear fuel is.
    double foresight = 1;   ///< A share of the usual time that a move is followed for.
    std::uint32_t whim = 0; ///< If it is not 0, it seeds some random moves.
    std::uint32_t itinerary = 0;
};

struct Attempt {
    Style style;
    std::vector<pack::Input> inputs;
    sim::Outcome outcome = sim::Outcome::Playing;
    sim::Score score;
    bool is_success = false; ///< For its route. Par does not count.
    bool is_out_of_fuel = false;
    bool is_goal_open = false;
    double goal_gap = 0; ///< The nearest that it came to a goal, in the level's units.

    // Where it had least left to do.
    std::size_t best_tick = 0;
    double least_seconds_left = std::numeric_limits<double>::max();
};

/// What a route's attempts share.
struct Mission {
    const pack::LevelView& level;
    pack::StartConditions start;
    Route route = Route::Direct;
    std::uint64_t most_ticks = 0;
    std::stop_token stop;

    WayMap ways{level};
    std::uint64_t ticks_spent = 0;

    bool is_spent() const { return ticks_spent >= most_ticks || stop.stop_requested(); }
};

/// Goes on from `opening` until the run ends or gets no further. It picks each move by following several for a few
/// seconds, on snapshots and on every core.
Attempt make_attempt(Mission& mission, const Style& style, std::span<const pack::Input> opening);

} // namespace orrery::solve
