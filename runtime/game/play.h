#pragma once

#include "runtime/game/camera.h"
#include "runtime/game/effects.h"
#include "runtime/sim/simulation.h"

namespace orrery::game {

/// One run of one level: the simulation, and all that shows it.
class Play {
public:
    /// Enough for any frame of `level`, on a screen up to four times as wide as it is high.
    static std::size_t shape_capacity(const pack::LevelView& level);

    /// Takes what `sim::Simulation` takes.
    Play(const pack::LevelView& level, const pack::StartConditions& start, std::span<std::uint32_t> memory);

    /// Explosions go on after the run has ended.
    void tick(pack::Input input);

    /// `next_help` says how to go on from the end of the run.
    void draw(DrawList& list, std::string_view next_help) const;

    const sim::Simulation& simulation() const { return simulation_; }
    const Camera& camera() const { return camera_; }

private:
    sim::Simulation simulation_;
    Camera camera_;
    Effects effects_;
};

} // namespace orrery::game
