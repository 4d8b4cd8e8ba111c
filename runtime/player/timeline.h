#pragma once

#include "runtime/player/run.h"

namespace orrery::player {

/// One try at a level, through any edits of it. It can be wound back past an edit, and always shows the level as it
/// is now.
class Timeline {
public:
    explicit Timeline(std::unique_ptr<Run> first);

    /// The run at the present tick, in the latest bake of the level.
    const Run& run() const { return carried_ ? *carried_ : *stretches_[present_]; }
    Run& run() { return carried_ ? *carried_ : *stretches_[present_]; }

    /// The run up to the first edit that changed how the level plays. Only this is a replay.
    Run& unedited() { return *stretches_.front(); }

    std::uint32_t last_tick() const { return stretches_.back()->last_tick(); }

    void tick(pack::Input input);

    /// Ticks in the thick of a run of edits are not kept, and give the last one before them.
    void seek(std::uint32_t tick);

    /// The level must be of the same kind. Until the next tick, another change starts from the same state.
    void change_level(SharedLevel level);

private:
    void carry();
    void begin_stretch();

    SharedLevel level_;
    std::vector<std::unique_ptr<Run>> stretches_; ///< A run for each bake that was played, in order.
    std::size_t present_ = 0;
    std::unique_ptr<Run> carried_; ///< The present stretch in `level_`, if that is not its own.
};

} // namespace orrery::player
