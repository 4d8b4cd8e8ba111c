#pragma once

#include "runtime/sim/simulation.h"

#include <vector>

namespace orrery {

/// A simulation with its own memory.
class LiveRun {
public:
    using Snapshot = std::vector<std::uint32_t>;

    /// `level` outlives it.
    LiveRun(const pack::LevelView& level, const pack::StartConditions& start)
        : memory_(sim::Simulation::state_words(level)), simulation_(level, start, memory_) {}
    LiveRun(const LiveRun&) = delete;

    sim::Simulation& operator*() { return simulation_; }
    sim::Simulation* operator->() { return &simulation_; }
    const sim::World& world() const { return simulation_.world(); }

    const Snapshot& snapshot() const { return memory_; }
    void return_to(const Snapshot& snapshot) { std::ranges::copy(snapshot, memory_.begin()); }

private:
    Snapshot memory_;
    sim::Simulation simulation_;
};

} // namespace orrery
