#pragma once

#include "pipeline/playtest/runs/live_run.h"

namespace orrery::solve {

/// A person's eyes and hands, which stand between one attempt and its craft. They see the run late and roughly,
/// and fill in the time since then from what they meant to do. So a slip goes unnoticed for a reaction time.
class Person {
public:
    static constexpr std::size_t reaction_ticks = 15;
    static constexpr std::int32_t glance_ticks = 10; ///< Between looks at the screen.

    /// `level` outlives the person.
    Person(const pack::LevelView& level, const pack::StartConditions& start, std::uint32_t seed);

    /// The state that the person takes the run to be in now.
    std::span<const std::uint32_t> belief() const { return imagined_.state_block(); }

    /// Returns the controls that the craft gets until the next glance. Past the end of `meant`, the last are held.
    std::vector<pack::Input> act(std::span<const pack::Input> meant);

    /// Whether one way out of trouble comes to mind.
    bool thinks_of_it() { return random_.next() % 3 == 0; }

private:
    double next_error() { return to_double(random_.next_signed()) + to_double(random_.next_signed()); }
    void glance();
    void misjudge(sim::Craft& craft);

    Random random_;
    LiveRun seen_; ///< The real run, a reaction time ago.
    LiveRun imagined_;
    std::vector<pack::Input> meant_;
    std::vector<pack::Input> made_;
    std::size_t seen_ticks_ = 0;
    std::array<double, 5> biases_{}; ///< Of the place, the velocity and the heading. Each wanders about 0.
};

} // namespace orrery::solve
