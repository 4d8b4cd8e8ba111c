#pragma once

#include "runtime/game/sound_events.h"
#include "runtime/sim/world.h"

namespace orrery::game {

/// The effects and the spoken cues of one run.
class Soundscape {
public:
    /// Call after each step of the simulation, and go on calling once the run is over.
    void tick(const sim::World&, SoundList&) {}
};

} // namespace orrery::game
