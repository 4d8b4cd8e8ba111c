#include "runtime/sim/playback.h"

namespace orrery::sim {

Playback::Playback(const pack::ReplayView& replay, const pack::LevelView& level)
    : replay_(replay),
      has_same_level_(replay.header.simulation_hash ==
                      level.simulation_hash(replay.header.start.has_plain_air != 0)),
      differs_only_in_par_(!has_same_level_ && pack::has_hash_but_for_par(level, replay.header.simulation_hash,
                                                                          replay.header.start.has_plain_air != 0)) {
}

void Playback::verify(const Simulation& simulation) {
    const std::uint32_t tick = simulation.state().tick;
    if (is_in_sync() && simulation.check() != replay_.checks[tick - 1]) {
        first_mismatch_tick_ = tick;
    }
}

void Playback::run_to_end(Simulation& simulation) {
    while (has_input_for(simulation)) {
        simulation.step(input_for(simulation));
        verify(simulation);
    }
}

bool Playback::is_stale() const {
    if (!has_same_level_) {
        return !differs_only_in_par_ || !is_in_sync();
    }
    return replay_.header.rules_version != rules_version && !is_in_sync();
}

} // namespace orrery::sim
