#include "runtime/player/run.h"

#include <random>

namespace orrery::player {

Run::Run(std::string level_id, const pack::LevelView& level, const pack::StartConditions& start,
         const pack::ReplayView* replay, std::time_t started)
    : recording_{.level_id = std::move(level_id),
                 .header = {.rules_version = sim::rules_version,
                            .simulation_hash = level.simulation_hash(),
                            .start = replay != nullptr ? replay->header.start : start},
                 .serial = std::random_device()() | 1U,
                 .started_unix_s = static_cast<std::uint32_t>(started)},
      memory_(game::Play::memory_words(level)),
      play_(level, recording_.header.start, memory_),
      path_{state().craft.at} {
    if (replay != nullptr) {
        playback_.emplace(*replay, level);
    }
}

bool Run::is_over() const {
    return playback_ ? !playback_->has_input_for(play_.simulation()) : play_.simulation().is_over();
}

void Run::tick(pack::Input input) {
    const sim::Simulation& simulation = play_.simulation();
    if (simulation.is_over()) {
        play_.tick({});
    } else if (!is_over()) {
        recording_.inputs.push_back(playback_ ? playback_->input_for(simulation) : input);
        play_.tick(recording_.inputs.back());
        recording_.checks.push_back(simulation.check());
        path_.push_back(state().craft.at);
        if (playback_) {
            playback_->verify(simulation);
        }
    }
}

void Run::take_over(std::uint32_t tick) {
    while (state().tick < tick && !is_over()) {
        this->tick({});
    }
    playback_.reset();
    recording_.taken_over_tick = state().tick;
}

} // namespace orrery::player
