#pragma once

#include "pipeline/playtest/solve/path_finder.h"

namespace orrery::solve {

/// How far along its course one run is. A trial takes a copy.
struct Cursor {
    std::size_t step = 0;
    double penalty_s = 0; ///< For what the run has set off against the plan.
};

/// What an attempt flies at, one aim after another. Any thread may call the const functions.
class Course {
public:
    virtual ~Course() = default;

    virtual Aim next_aim(const sim::World& world, const Cursor& cursor) const = 0;
    virtual const PathFinder& paths(const Cursor& cursor) const = 0;

    /// A rough figure that falls with all progress. `first_leg` is the way to the next aim.
    virtual double seconds_left(const sim::World& world, const Cursor& cursor, double first_leg,
                                double speed) const = 0;

    /// Until then, there may be nothing to do but wait.
    virtual std::uint32_t last_timer_tick() const = 0;

    /// Call after each tick.
    virtual void advance(const sim::World& /*world*/, Cursor& /*cursor*/) const {}

    /// Call between the moves of the attempt itself. Returns false if no win is left.
    virtual bool review(const sim::World& /*world*/, Cursor& /*cursor*/) { return true; }
};

} // namespace orrery::solve
