#include "runtime/sim/playback.h"

namespace orrery::sim {

Playback::Playback(const pack::ReplayView& replay, const pack::LevelView& level)
    : replay_(replay),
      is_stale_(replay.header.rules_version != rules_version ||
                replay.header.simulation_hash != level.simulation_hash()) {}

void Playback::verify(const Simulation& simulation) {
    const std::uint32_t tick = simulation.state().tick;
    if (!is_stale_ && !desync_tick_ && simulation.check() != replay_.checks[tick - 1]) {
        desync_tick_ = tick;
    }
}

void Playback::run_to_end(Simulation& simulation) {
    while (has_input_for(simulation)) {
        simulation.step(input_for(simulation));
        verify(simulation);
    }
}

} // namespace orrery::sim
