#pragma once

#include "runtime/sim/world.h"

namespace orrery::sim {

/// The game's rules, in integers, at 60 ticks a second. The whole state is in the caller's memory and holds no
/// pointers: copy that memory to take a snapshot, and copy it back to return to it.
class Simulation {
public:
    static std::size_t state_words(const pack::LevelView& level);

    /// `memory` has at least `state_words` words. It and the level's bytes outlive the simulation.
    Simulation(const pack::LevelView& level, const pack::StartConditions& start, std::span<std::uint32_t> memory);

    /// Does nothing once the run has an outcome.
    void step(pack::Input input);

    const World& world() const { return world_; }
    const State& state() const { return *world_.state; }
    bool is_over() const { return state().outcome != Outcome::Playing; }

    std::uint32_t hash() const;

    /// What a replay stores for each tick.
    std::uint16_t check() const { return static_cast<std::uint16_t>(hash()); }

private:
    std::span<std::uint32_t> memory_;
    World world_;
};

} // namespace orrery::sim
