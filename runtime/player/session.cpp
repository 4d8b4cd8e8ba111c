#include "runtime/player/session.h"

#include "formats/baked/layout.h"
#include "runtime/player/keys.h"

namespace orrery::player {
namespace {

pack::StartConditions start_conditions(const Options& options, const BakedLevel& level,
                                       const pack::Progress& progress) {
    pack::StartConditions start{.loadout = options.loadout.value_or(progress.loadout),
                                .variables = progress.variables};
    if (options.from && level.id == options.level) {
        start.is_elsewhere = 1;
        start.place = *options.from;
        if (level.data->is_orbit()) {
            start.place.at.z = {};
        } else if (options.keeps_start_altitude) {
            start.place.at.z = level.data->rules->start.at.z;
        }
    }
    if (options.weather && !level.data->is_orbit()) {
        start.has_weather = 1;
        start.weather = *options.weather;
    }
    return start;
}

} // namespace

Session::Session(BakedGame game, Options options, Diagnostics& problems)
    : game_(std::move(game)),
      options_(std::move(options)),
      problems_(problems),
      run_log_(options_, std::string(game_.data().title), problems),
      level_(options_.live_level) {}

std::unique_ptr<Session> Session::start(BakedGame game, Options options, Diagnostics& problems) {
    std::unique_ptr<Session> session(new Session(std::move(game), std::move(options), problems));
    const bool is_ready = (session->options_.replay.empty() || session->open_replay()) && session->open_shell();
    return is_ready ? std::move(session) : nullptr;
}

bool Session::open_replay() {
    const Reporter report(problems_, to_text(options_.replay));
    replay_ = pack::LoadedReplay::from_file(options_.replay, report);
    if (!replay_) {
        return false;
    }
    const std::string_view recorded = (*replay_)->level_id;
    if (!options_.level.empty() && options_.level != recorded) {
        report.error("this is a replay of the level '{}', not of '{}'; leave out --level", recorded,
                     options_.level);
        return false;
    }
    options_.level = recorded;
    return true;
}

bool Session::open_shell() {
    const pack::GameView& data = game_.data();
    const bool is_whole_game = options_.level.empty() && !replay_;
    const auto is_baked = [&](pack::TextRef id) { return has_level(pack::LevelKey::of(data.text_of(id))); };
    if (is_whole_game && std::ranges::none_of(data.campaign, is_baked)) {
        Reporter(problems_, "orrery-play")
            .error("this bake has no level of the campaign; name a level with --level");
        return false;
    }
    if (!is_whole_game && !level_ && has_arrived(pack::LevelKey::of(options_.level)) && !load(options_.level)) {
        return false;
    }
    const std::uint32_t language = options_.language.empty() ? 0 : name_hash(options_.language);
    if (language != 0 && data.language_at(language) == 0) {
        Reporter(problems_, "orrery-play")
            .error("this bake has no language '{0}'; add it with 'orrery translate PROJECT {0}'",
                   options_.language);
        return false;
    }
    std::optional<pack::SavedGame> saved;
    if (shell_) {
        saved.emplace().options = shell_->options();
    }
    if (is_whole_game && options_.save) {
        const fs::path path =
            options_.save->empty() ? default_save_path(data.title, options_.host) : *options_.save;
        saved = save_file_.emplace(path, data, problems_).load();
    }
    shell_.emplace(data, game_.sprites(), static_cast<shell::Host&>(*this),
                   shell::Setup{.only_level = is_whole_game ? pack::no_level : pack::LevelKey::of(options_.level),
                                .is_replay = replay_ && !options_.take_over_tick,
                                .can_quit = options_.host.can_quit,
                                .starts_paused = options_.take_over_tick && !options_.live_level,
                                .camera = options_.camera,
                                .seed = options_.seed,
                                .language = language,
                                .saved = saved ? &*saved : nullptr,
                                .save_trouble = save_file_ ? save_file_->trouble() : std::string_view()});
    return true;
}

/// The new shell starts on the level's own screen, whatever the old one showed.
void Session::reopen_shell() {
    options_.camera = run().play().camera().mode;
    keeps_run_ = true;
    keeps_track_ = true;
    open_shell();
}

void Session::change_level(SharedLevel level) {
    const bool is_same_kind = level->data->rules->kind == level_->data->rules->kind;
    level_ = std::move(level);
    if (is_same_kind) {
        timeline_->change_level(level_);
    } else {
        open_shell();
    }
}

void Session::change_game(BakedGame game) {
    earlier_games_.push_back(std::exchange(game_, std::move(game)));
    reopen_shell();
}

std::uint32_t Session::last_tick() const {
    const bool has_more = run().playback() && !run().play().simulation().is_over();
    return std::max(timeline_->last_tick(),
                    has_more ? static_cast<std::uint32_t>(replay_.value()->inputs.size()) : 0);
}

void Session::seek(std::uint32_t tick) {
    const bool was_flying = !run().is_over() && shell_->screen() == shell::ScreenId::Level;
    timeline_->seek(tick);
    while (run().playback() && run().state().tick < tick && !run().is_over()) {
        timeline_->tick({});
    }
    if (!was_flying) {
        reopen_shell();
    }
}

bool Session::load(const std::string& level_id) {
    SharedLevel level = game_.load_level(level_id, problems_);
    if (!level) {
        return false;
    }
    timeline_.reset();
    level_ = std::move(level);
    return true;
}

bool Session::has_level(pack::LevelKey level) const {
    return options_.live_level ? level == pack::LevelKey::of(options_.level) : game_.levels().contains(level);
}

std::string_view Session::level_name(pack::LevelKey level) {
    if (level_ && pack::LevelKey::of(level_->id) == level) {
        return level_->data->name.empty() ? level_->id : level_->data->name;
    }
    const auto [name, is_new] = level_names_.try_emplace(level);
    if (is_new && has_level(level)) {
        name->second = game_.level_name(game_.levels().at(level));
    }
    return name->second;
}

/// Nothing is awaited for a level that the bake lacks.
bool Session::has_arrived(pack::LevelKey level) {
    const auto listed = game_.levels().find(level);
    return listed == game_.levels().end() || options_.host.has_arrived(baked::level_path(listed->second));
}

bool Session::start_run(pack::LevelKey level, const pack::Progress& progress) {
    if (std::exchange(keeps_run_, false)) {
        return true;
    }
    keep_recording();
    const bool is_loaded = level_ && pack::LevelKey::of(level_->id) == level;
    if (!is_loaded && !(has_level(level) && load(game_.levels().at(level)))) {
        return false;
    }
    const bool is_first_level = level_->id == options_.level;
    auto started =
        std::make_unique<Run>(level_, start_conditions(options_, *level_, progress),
                              replay_ && is_first_level ? &**replay_ : nullptr, options_.host.calendar_time());
    if (options_.take_over_tick && is_first_level) {
        started->take_over(*options_.take_over_tick);
    }
    kept_run_ = {started->recording().serial, started->last_tick()};
    timeline_.emplace(std::move(started));
    return true;
}

void Session::tick_run(pack::Input input) {
    timeline_->tick(input);
    if (run().is_over()) {
        keep_recording();
    }
}

void Session::play_track(std::string_view id) {
    if (!std::exchange(keeps_track_, false) || id != track_) {
        track_request_ = track_ = id;
    }
}

std::optional<std::string> Session::take_track_request() {
    const bool is_awaited = track_request_ && !track_request_->empty() &&
                            !options_.host.has_arrived(baked::track_path(*track_request_));
    return is_awaited ? std::nullopt : std::exchange(track_request_, std::nullopt);
}

std::string_view Session::save(const pack::SavedGame& game) {
    return !save_file_ || save_file_->save(game) ? std::string_view() : save_file_->trouble();
}

pack::Bindings Session::default_bindings() const {
    return default_key_bindings();
}

game::Line Session::key_name(shell::Device device, std::uint16_t code) const {
    const std::string label = device == shell::Device::Keyboard ? options_.host.key_label(code) : "";
    return game::Line().add(label.empty() ? name_of_key(device, code) : label);
}

std::string_view Session::button_name(shell::Device device, shell::Button button) const {
    if (device == shell::Device::Pad) {
        return button == shell::Button::Confirm ? "A" : "B";
    }
    return button == shell::Button::Confirm ? "Enter" : "Esc";
}

void Session::keep_recording() {
    if (!timeline_) {
        return;
    }
    const Run& unedited = timeline_->unedited();
    const std::pair latest(unedited.recording().serial, unedited.last_tick());
    const bool is_watched_only = unedited.playback() && options_.record_folder.empty();
    if (!is_watched_only && unedited.last_tick() > 0 && std::exchange(kept_run_, latest) != latest) {
        run_log_.keep(unedited.recording());
    }
}

pack::Review Session::review() {
    pack::Review review = timeline_->unedited().recording().review;
    review.tester = options_.tester.empty() ? run_log_.last_tester() : options_.tester;
    return review;
}

bool Session::save_review(const pack::Review& review) {
    options_.tester = review.tester;
    timeline_->unedited().set_review(review);
    return run_log_.keep(timeline_->unedited().recording());
}

void Session::finish() {
    save_changes();
    keep_recording();
    if (const std::optional<sim::Playback> playback = timeline_ ? run().playback() : std::nullopt) {
        pack::report_replay_trust(playback->is_stale(), playback->desync_tick(),
                                  Reporter(problems_, to_text(options_.replay)));
    }
}

} // namespace orrery::player
