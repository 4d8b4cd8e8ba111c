#pragma once

#include "runtime/desktop/baked_game.h"
#include "runtime/desktop/controls.h"
#include "runtime/desktop/run.h"

namespace orrery::desktop {

struct PlayerOptions {
    std::string level;      ///< Play only this level and any that it leads into. Empty for the whole campaign.
    fs::path replay;        ///< Empty to take the controls.
    fs::path record_folder; ///< Empty to keep no replays.
    std::optional<pack::Weather> weather; ///< In place of each level's own.
    game::CameraMode camera = game::CameraMode::Chase;
};

/// Goes from run to run and from level to level. It has no window, so tests can drive it.
class Player {
public:
    /// Null if the first level or the replay cannot be loaded.
    static std::unique_ptr<Player> start(BakedGame game, PlayerOptions options, Diagnostics& problems);

    const BakedLevel& level() const { return *level_; }
    const Run& run() const { return *run_; }

    void tick(pack::Input input);
    /// It works in a pause and in a replay too.
    void steer_camera(const game::CameraInput& input) { run_->play().steer_camera(input); }
    /// None while the game stands still, or a replay has the controls.
    game::Rumble rumble() const { return is_paused_ || replay_ ? game::Rumble{} : run_->play().rumble(); }
    void obey(Command command);
    void draw(game::DrawList& list) const;

    /// Keeps the run in progress, and reports what was wrong with the replay, if anything.
    void finish();

private:
    Player(BakedGame game, PlayerOptions options, Diagnostics& problems);

    bool enter(const std::string& level_id);
    void restart();
    void next_camera();
    void keep_recording();
    void go_on();
    std::string next_help() const;
    std::string_view led_into() const;

    BakedGame game_;
    PlayerOptions options_;
    Diagnostics& problems_;
    std::optional<pack::LoadedReplay> replay_;
    std::vector<std::string> order_; ///< The levels to play, less those that planets lead into.
    std::size_t place_in_order_ = 0;
    std::optional<BakedLevel> level_;
    std::optional<Run> run_;
    bool is_paused_ = false;
    bool is_recording_kept_ = false;
};

} // namespace orrery::desktop
