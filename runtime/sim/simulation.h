#pragma once

#include "runtime/sim/world.h"

namespace orrery::sim {

/// The game's rules, in integers, at 60 ticks a second. The whole state is one block at the start of the caller's
/// memory, and holds no pointers: copy it to take a snapshot, and copy it back to return to it.
class Simulation {
public:
    /// The memory needed for the state block and for one tick's events.
    static std::size_t memory_words(const pack::LevelView& level);

    /// `memory` has at least `memory_words` words. The memory and the level's bytes must outlive the simulation.
    Simulation(const pack::LevelView& level, const pack::StartConditions& start, std::span<std::uint32_t> memory);

    /// Does nothing once the run has an outcome.
    void step(pack::Input input);

    const World& world() const { return world_; }
    const State& state() const { return *world_.state; }
    bool is_over() const { return state().outcome != Outcome::Playing; }

    std::span<const std::uint32_t> state_block() const { return state_block_; }
    std::uint32_t hash() const;

    /// The short hash that a replay stores for each tick.
    std::uint16_t check() const { return static_cast<std::uint16_t>(hash()); }

private:
    std::span<std::uint32_t> state_block_;
    World world_;
};

} // namespace orrery::sim
