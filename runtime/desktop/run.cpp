#include "runtime/desktop/run.h"

#include "formats/baked/pack_writer.h"

namespace orrery::desktop {

Run::Run(std::string level_id, const pack::LevelView& level, const pack::StartConditions& start,
         const pack::ReplayView* replay)
    : level_id_(std::move(level_id)),
      header_{.rules_version = sim::rules_version,
              .simulation_hash = level.simulation_hash(),
              .start = replay != nullptr ? replay->header.start : start},
      memory_(sim::Simulation::state_words(level)),
      play_(level, header_.start, memory_) {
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
        inputs_.push_back(playback_ ? playback_->input_for(simulation) : input);
        play_.tick(inputs_.back());
        checks_.push_back(simulation.check());
        if (playback_) {
            playback_->verify(simulation);
        }
    }
}

Bytes Run::recording() const {
    return pack::write_replay({header_, level_id_, inputs_, checks_});
}

} // namespace orrery::desktop
