#pragma once

#include "formats/baked/recording.h"
#include "formats/io/buffer.h"
#include "runtime/game/play.h"
#include "runtime/sim/playback.h"

#include <ctime>
#include <string>

namespace orrery::player {

/// A run with its memory, which records itself, and which a replay can drive in place of the player.
class Run {
public:
    /// `level` and any `replay` outlive the run. A replay brings its own `start`.
    Run(std::string level_id, const pack::LevelView& level, const pack::StartConditions& start,
        const pack::ReplayView* replay, std::time_t started);
    Run(const Run&) = delete;

    /// A replay ignores `input`, and stops where its recording does.
    void tick(pack::Input input);

    const game::Play& play() const { return play_; }
    game::Play& play() { return play_; }
    const sim::State& state() const { return play_.simulation().state(); }
    const std::optional<sim::Playback>& playback() const { return playback_; }
    bool is_over() const;

    /// Plays the replay up to `tick` at once, and hands the controls to the player.
    void take_over(std::uint32_t tick);

    /// The recording of the ticks so far.
    const pack::Recording& recording() const { return recording_; }
    void set_review(pack::Review review) { recording_.review = std::move(review); }

    /// The craft's place at the start, and after each tick.
    const std::vector<Point>& path() const { return path_; }

private:
    pack::Recording recording_;
    std::vector<std::uint32_t> memory_;
    game::Play play_;
    std::optional<sim::Playback> playback_;
    std::vector<Point> path_;
};

} // namespace orrery::player
