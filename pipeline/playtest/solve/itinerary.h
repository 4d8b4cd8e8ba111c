#pragma once

#include "pipeline/playtest/solve/aim.h"
#include "pipeline/playtest/solve/objectives.h"

#include <optional>

namespace orrery::solve {

/// Each planet or gate that wins the level, the nearest first.
std::vector<Aim> goals_of(const sim::World& world);

/// A route's objectives in the order to do them, and the goal after that.
class Itinerary {
public:
    /// The level has a goal. Variant 0 is a short tour. The others differ, in the goal too if there are several.
    Itinerary(const sim::World& start, Route route, std::uint32_t variant);

    Aim next_aim(const sim::World& world) const;

    /// A rough figure that falls with all progress. `first_leg` is the way to the next aim.
    double seconds_left(const sim::World& world, double first_leg, double speed) const;

    std::uint32_t last_timer_tick() const { return objectives_.last_timer_tick; }

private:
    std::span<const Objective> objectives_in(const sim::World& world) const;

    Route route_;
    Objectives objectives_;
    Aim goal_;
};

/// The nearest enemy that can be hurt, if one is in the gun's range.
std::optional<Aim> nearest_target(const sim::World& world);

} // namespace orrery::solve
