#pragma once

#include "formats/io/real.h"
#include "runtime/sim/simulation.h"

#include <vector>

namespace orrery {

/// A simulation with its own memory.
class LiveRun {
public:
    using Snapshot = std::vector<std::uint32_t>;

    /// `level` outlives the run.
    LiveRun(const pack::LevelView& level, const pack::StartConditions& start)
        : start_(start), memory_(sim::Simulation::memory_words(level)), simulation_(level, start, memory_) {}
    LiveRun(const LiveRun&) = delete;

    sim::Simulation& operator*() { return simulation_; }
    sim::Simulation* operator->() { return &simulation_; }
    const sim::World& world() const { return simulation_.world(); }

    std::span<const std::uint32_t> state_block() const { return simulation_.state_block(); }
    Snapshot snapshot() const { return {state_block().begin(), state_block().end()}; }

    void return_to(std::span<const std::uint32_t> block) {
        std::ranges::copy(block, memory_.begin());
        if (simulation_.state().tick == 0) { // The first tick hears the start's events, which no snapshot holds.
            simulation_ = sim::Simulation(world().level, start_, memory_);
            std::ranges::copy(block, memory_.begin());
        }
    }

private:
    pack::StartConditions start_;
    std::vector<std::uint32_t> memory_;
    sim::Simulation simulation_;
};

inline double fuel_s_of(const sim::World& world) {
    return to_double(world.craft().fuel_s) * world.fuel_unit_s();
}

inline double shields_of(const sim::World& world) {
    return to_double(world.craft().shields) * world.shield_unit();
}

} // namespace orrery
