#pragma once

#include "pipeline/playtest/solve/course.h"
#include "pipeline/playtest/solve/objectives.h"

#include <optional>

namespace orrery::solve {

/// Each planet, pad or gate that wins the level, the nearest first.
std::vector<Aim> goals_of(const sim::World& world);

/// A route's objectives in the order to do them, and the goal after that. This suits a level whose rules only wait
/// for things to be done, in any order.
class Itinerary final : public Course {
public:
    /// With no goal, the craft stays where it is. Variant 0 is a short tour. The others differ, in the goal too if
    /// there are several. With `refuels`, the tour calls at the fuel that lies near its way. `paths` outlives the
    /// itinerary.
    Itinerary(const sim::World& start, const PathFinder& paths, Route route, std::uint32_t variant, bool refuels);

    Aim next_aim(const sim::World& world, const Cursor& cursor) const override;
    const PathFinder& paths(const Cursor& /*cursor*/) const override { return paths_; }
    double seconds_left(const sim::World& world, const Cursor& cursor, double first_leg,
                        double speed) const override;
    std::uint32_t last_timer_tick() const override { return last_timer_tick_; }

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

} // namespace orrery::solve
