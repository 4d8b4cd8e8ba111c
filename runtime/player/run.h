#pragma once

#include "formats/baked/recording.h"
#include "runtime/game/play.h"
#include "runtime/player/baked_game.h"
#include "runtime/sim/playback.h"

#include <ctime>

namespace orrery::player {

/// A run on one bake of a level. It records itself, it can be wound back, and a replay can drive it in place of the
/// player.
class Run {
public:
    /// Any `replay` outlives the run, and brings its own `start`.
    Run(SharedLevel level, const pack::StartConditions& start, const pack::ReplayView* replay, std::time_t started);

    /// Goes on from where `earlier` is, in another bake of its level.
    Run(SharedLevel level, const Run& earlier);
    Run(const Run&) = delete;

    /// A replay ignores `input`, and stops where its recording does. A run that was wound back loses what came
    /// after.
    void tick(pack::Input input);

    const SharedLevel& level() const { return level_; }
    const game::Play& play() const { return *play_; }
    game::Play& play() { return *play_; }
    const sim::State& state() const { return play().simulation().state(); }
    const std::optional<sim::Playback>& playback() const { return playback_; }
    bool is_over() const;

    /// The `outcome`, `ticks` and `hash` so far, as `orrery replay --json` gives them.
    std::string result_json() const;

    /// Whether the run began in a level that plays differently. Then its recording is no replay.
    bool is_edited() const { return is_edited_; }

    std::uint32_t first_tick() const { return first_tick_; }
    std::uint32_t last_tick() const { return first_tick_ + static_cast<std::uint32_t>(recording_.inputs.size()); }

    /// Goes to any tick from the first to the last.
    void seek(std::uint32_t tick);

    /// Makes the present tick the last.
    void forget_future();

    /// Plays the replay up to `tick` at once, and hands the controls to the player.
    void take_over(std::uint32_t tick);

    /// The recording of the ticks from the first to the last.
    const pack::Recording& recording() const { return recording_; }
    void set_review(pack::Review review) { recording_.review = std::move(review); }

    /// The craft's place at the first tick, and after each other.
    const std::vector<Point>& path() const { return path_; }

private:
    struct Snapshot {
        std::vector<std::uint32_t> state_block;
        game::Camera camera;
    };

    Snapshot snapshot() const;

    SharedLevel level_;
    pack::Recording recording_;
    std::vector<std::uint32_t> memory_;
    std::optional<game::Play> play_; ///< Always there, and made afresh to wind back.
    const pack::ReplayView* replay_ = nullptr;
    std::optional<sim::Playback> playback_;
    bool is_edited_ = false;
    std::uint32_t first_tick_ = 0;
    std::vector<Point> path_;
    std::vector<Snapshot> snapshots_; ///< At even steps from the first tick.
};

} // namespace orrery::player
