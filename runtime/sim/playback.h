#pragma once

#include "runtime/sim/simulation.h"

namespace orrery::pack {

/// Whether some par would give the level this simulation hash. One in a thousand other hashes passes by chance.
bool has_hash_but_for_par(const LevelView& level, std::uint32_t hash, bool has_plain_air = false);

} // namespace orrery::pack

namespace orrery::sim {

/// Follows a replay as it is played back, and says how far it can be trusted.
class Playback {
public:
    Playback(const pack::ReplayView& replay, const pack::LevelView& level);

    bool has_input_for(const Simulation& simulation) const {
        return !simulation.is_over() && simulation.state().tick < replay_.inputs.size();
    }

    pack::Input input_for(const Simulation& simulation) const { return replay_.inputs[simulation.state().tick]; }

    /// Call after each step.
    void verify(const Simulation& simulation);

    void run_to_end(Simulation& simulation);

    /// Whether every tick so far has matched the recording.
    bool is_in_sync() const { return !first_mismatch_tick_; }

    /// Whether the level has changed since the recording, or a change of rules has altered this run.
    /// Neither is a bug. A new par is no change.
    bool is_stale() const;

    /// The first tick, counted from 1, at which a replay that is not stale differed from its recording.
    /// That is a bug.
    std::optional<std::uint32_t> desync_tick() const { return is_stale() ? std::nullopt : first_mismatch_tick_; }

private:
    pack::ReplayView replay_;
    bool has_same_level_;
    bool differs_only_in_par_;
    std::optional<std::uint32_t> first_mismatch_tick_;
};

} // namespace orrery::sim
