#pragma once

#include "runtime/game/announcer.h"
#include "runtime/sim/world.h"

namespace orrery::game {

/// `loudness` is from 0 to 1. A silent loop is left out.
void add_loop(SoundList& sounds, std::uint32_t sound, Scalar loudness);

/// The effects and the spoken cues of one run.
class Soundscape {
public:
    /// Call after each step of the simulation, and go on calling once the run is over.
    void tick(const sim::World& world, SoundList& sounds);

private:
    void mention_events(const sim::World& world);
    void end_run(const sim::World& world, SoundList& sounds);

    Announcer announcer_;
    std::int32_t hostiles_cooldown_ticks_left_ = 0; ///< Until new enemies are announced again.
    bool is_over_ = false;
};

} // namespace orrery::game
