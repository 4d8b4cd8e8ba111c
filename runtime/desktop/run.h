#pragma once

#include "formats/io/buffer.h"
#include "runtime/game/play.h"
#include "runtime/sim/playback.h"

#include <string>

namespace orrery::desktop {

/// A run with its memory, which records itself, and which a replay can drive in place of the player.
class Run {
public:
    /// `level` and any `replay` outlive the run. A replay brings its own `start`.
    Run(std::string level_id, const pack::LevelView& level, const pack::StartConditions& start,
        const pack::ReplayView* replay);
    Run(const Run&) = delete;

    /// A replay ignores `input`, and stops where its recording does.
    void tick(pack::Input input);

    const game::Play& play() const { return play_; }
    game::Play& play() { return play_; }
    const sim::State& state() const { return play_.simulation().state(); }
    const std::optional<sim::Playback>& playback() const { return playback_; }
    bool is_over() const;

    /// The bytes of a replay file for the ticks so far.
    Bytes recording() const;

private:
    std::string level_id_;
    pack::ReplayHeader header_;
    std::vector<std::uint32_t> memory_;
    game::Play play_;
    std::optional<sim::Playback> playback_;
    std::vector<pack::Input> inputs_;
    std::vector<std::uint16_t> checks_;
};

} // namespace orrery::desktop
