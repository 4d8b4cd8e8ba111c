#pragma once

#include "pipeline/playtest/solve/objectives.h"
#include "pipeline/playtest/solve/path_finder.h"

#include <optional>

namespace orrery::solve {

/// Each planet, pad or gate that wins the level, the nearest first.
std::vector<Aim> goals_of(const sim::World& world);

/// A route's objectives in the order to do them, and the goal after that.
class Itinerary {
public:
    /// The level has a goal. Variant 0 is a short tour. The others differ, in the goal too if there are several.
    /// With `refuels`, the tour calls at the fuel that lies near its way. `paths` outlives the itinerary.
    Itinerary(const sim::World& start, const PathFinder& paths, Route route, std::uint32_t variant, bool refuels);

    Aim next_aim(const sim::World& world) const;

    /// A rough figure that falls with all progress. `first_leg` is the way to the next aim.
    double seconds_left(const sim::World& world, double first_leg, double speed) const;

    std::uint32_t last_timer_tick() const { return last_timer_tick_; }

private:
    struct Stop {
        Objective objective;
        Aim first_aim; ///< As it was at the start.
        bool is_for_fuel = false;
    };

    void order_stops(const Aim& start, std::uint32_t variant);
    void add_fuel_stops(const sim::World& start);
    bool is_wanted(const sim::World& world, const Stop& stop) const;
    static Aim aim_of(const sim::World& world, const Stop& stop);

    const PathFinder& paths_;
    Route route_;
    std::uint32_t last_timer_tick_ = 0;
    std::vector<Stop> stops_;
    Aim goal_;
};

/// The nearest enemy that can be hurt, if one is in the gun's range.
std::optional<Aim> nearest_target(const sim::World& world);

} // namespace orrery::solve
