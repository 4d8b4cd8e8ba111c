#pragma once

#include "pipeline/playtest/solve/course.h"
#include "pipeline/playtest/solve/planner.h"

namespace orrery::solve {

/// Flies a plan through a level's rules, and plans afresh whenever the run parts from it.
class PlannedCourse final : public Course {
public:
    /// The planner has a plan from `start`, and outlives the course. With `refuels`, fuel is fetched sooner.
    PlannedCourse(const sim::World& start, Planner& planner, bool refuels);

    Aim next_aim(const sim::World& world, const Cursor& cursor) const override;
    const PathFinder& paths(const Cursor& cursor) const override { return *step_at(cursor).paths; }
    double seconds_left(const sim::World& world, const Cursor& cursor, double first_leg,
                        double speed) const override;
    std::uint32_t last_timer_tick() const override { return last_timer_tick_; }
    void advance(const sim::World& world, Cursor& cursor) const override;
    bool review(const sim::World& world, Cursor& cursor) override;

private:
    /// After the last step, the craft keeps to its aim.
    const PlannedStep& step_at(const Cursor& cursor) const {
        return plan_[std::min(cursor.step, plan_.size() - 1)];
    }

    bool is_done(const sim::World& world, const PlannedStep& step) const;
    bool needs_fuel(const sim::World& world, const Cursor& cursor) const;
    bool replan(const sim::World& world, Cursor& cursor, bool wants_fuel);

    Planner& planner_;
    const Relevance& relevance_;
    bool refuels_;
    double speed_; ///< The usual one, with no load.
    Plan plan_;
    RuleKey planned_key_; ///< Of the state that the plan was made in, before the rules settled.
    std::size_t reviewed_step_ = SIZE_MAX;
    std::size_t plans_left_;
    std::uint32_t last_timer_tick_ = 0;
    std::uint32_t next_fuel_tick_ = 0;
};

} // namespace orrery::solve
