#pragma once

#include "runtime/player/baked_game.h"
#include "runtime/player/options.h"
#include "runtime/player/run_log.h"
#include "runtime/player/save_file.h"
#include "runtime/player/timeline.h"
#include "runtime/shell/shell.h"

#include <utility>

namespace orrery::player {

/// A baked game in play: the shell, with the levels, replays and save that it asks for. A session works in ticks
/// and knows no devices. `Player` adds those.
class Session final : private shell::Host {
public:
    /// Null if the game, the level or the replay cannot be loaded.
    static std::unique_ptr<Session> start(BakedGame game, Options options, Diagnostics& problems);

    const BakedGame& game() const { return game_; }
    const shell::Shell& shell() const { return *shell_; }
    const HostServices& host() const { return options_.host; }

    // These two exist from the first level's card on.
    const BakedLevel& level() const { return *level_; }
    const Run& run() const { return timeline_->run(); }

    // These four are for a game with a `live_level`.
    /// The run carries on in the new bake, unless the kind of level has changed.
    void change_level(SharedLevel level);
    /// Takes in new sprites, words and settings.
    void change_game(BakedGame game);
    /// Winds the run to any tick up to the last.
    void seek(std::uint32_t tick);
    /// The latest tick that has been played, or that a replay has.
    std::uint32_t last_tick() const;

    void tick(const shell::Input& input) { shell_->tick(input); }
    void draw(game::DrawList& list) const { shell_->draw(list); }
    bool has_quit() const { return has_quit_; }
    /// The track that the shell has asked for since the last call, once it has arrived. An empty id is silence.
    std::optional<std::string> take_track_request();

    /// Whether there is a run to grade, which a replay is not.
    bool can_review() const {
        return timeline_ && !run().playback() && !run().is_edited() && run().state().tick > 0;
    }

    /// The run's review so far, in the tester's name.
    pack::Review review();

    /// Returns false if the review could not be written.
    bool save_review(const pack::Review& review);

    RunLog& run_log() { return run_log_; }

    /// Saves the options that have changed. The game can go on.
    void save_changes() { shell_->save_changes(); }

    /// Saves, keeps the run in progress, and reports what was wrong with the replay, if anything.
    void finish();

private:
    Session(BakedGame game, Options options, Diagnostics& problems);

    bool has_level(pack::LevelKey level) const override;
    std::string_view level_name(pack::LevelKey level) override;
    bool has_arrived(pack::LevelKey level) override;
    bool start_run(pack::LevelKey level, const pack::Progress& progress) override;
    void tick_run(pack::Input input) override;
    game::Play& play() override { return timeline_->run().play(); }
    bool is_run_over() const override { return run().is_over(); }
    std::string_view save(const pack::SavedGame& game) override;
    void play_track(std::string_view id) override;
    pack::Bindings default_bindings() const override;
    game::Line key_name(shell::Device device, std::uint16_t code) const override;
    std::string_view button_name(shell::Device device, shell::Button button) const override;
    void quit() override { has_quit_ = true; }

    bool open_replay();
    bool open_shell();
    void reopen_shell();
    bool load(const std::string& level_id);
    void keep_recording();

    BakedGame game_;
    std::vector<BakedGame> earlier_games_; ///< A message on the screen may be in the words of one of these.
    Options options_;
    Diagnostics& problems_;
    RunLog run_log_;
    std::optional<SaveFile> save_file_;
    std::optional<pack::LoadedReplay> replay_;
    std::map<pack::LevelKey, std::string> level_names_;
    SharedLevel level_;
    std::optional<Timeline> timeline_;
    std::optional<std::string> track_request_;
    std::string track_;
    bool keeps_run_ = false;   ///< A new shell takes up the run in progress.
    bool keeps_track_ = false; ///< A new shell has yet to ask for a track, which may be playing already.

    /// The serial and the length of the run that the run log last got.
    std::pair<std::uint32_t, std::uint32_t> kept_run_;
    bool has_quit_ = false;
    std::optional<shell::Shell> shell_;
};

} // namespace orrery::player
