#include "runtime/desktop/player.h"

#include "formats/baked/layout.h"
#include "runtime/game/hud.h"
#include "runtime/game/palette.h"
#include "runtime/game/text.h"

#include <fmt/chrono.h>

namespace orrery::desktop {
namespace {

fs::path unused_replay_path(const fs::path& folder, std::string_view level_id) {
    const std::string stem = fmt::format("{}-{:%Y%m%d-%H%M%S}", level_id, fmt::localtime(std::time(nullptr)));
    fs::path path = folder / fmt::format("{}{}", stem, baked::replay_extension);
    std::error_code ignored;
    for (int copy = 2; fs::exists(path, ignored); ++copy) {
        path = folder / fmt::format("{}-{}{}", stem, copy, baked::replay_extension);
    }
    return path;
}

} // namespace

Player::Player(BakedGame game, PlayerOptions options, Diagnostics& problems)
    : game_(std::move(game)),
      options_(std::move(options)),
      problems_(problems),
      order_(options_.level.empty() ? game_.campaign() : std::vector{options_.level}) {}

std::unique_ptr<Player> Player::start(BakedGame game, PlayerOptions options, Diagnostics& problems) {
    std::unique_ptr<Player> player(new Player(std::move(game), std::move(options), problems));
    if (const PlayerOptions& given = player->options_; !given.replay.empty()) {
        const Reporter report(problems, given.replay.string());
        player->replay_ = pack::LoadedReplay::from_file(given.replay, report);
        if (!player->replay_) {
            return nullptr;
        }
        player->order_ = {std::string((*player->replay_)->level_id)};
        if (!given.level.empty() && given.level != player->order_.front()) {
            report.error("this is a replay of the level '{}', not of '{}'; leave out --level",
                         player->order_.front(), given.level);
            return nullptr;
        }
    }
    if (player->order_.empty()) {
        Reporter(problems, "orrery-play")
            .error("this bake has no level of the campaign; name a level with --level");
        return nullptr;
    }
    return player->enter(player->order_.front()) ? std::move(player) : nullptr;
}

bool Player::enter(const std::string& level_id) {
    std::optional<BakedLevel> level = game_.load_level(level_id, problems_);
    if (!level) {
        return false;
    }
    run_.reset();
    level_ = std::move(level);
    restart();
    return true;
}

void Player::restart() {
    pack::StartConditions start;
    if (options_.weather && !level_->data->is_orbit()) {
        start = {.has_weather = 1, .weather = *options_.weather};
    }
    run_.emplace(level_->id, *level_->data, start, replay_ ? &**replay_ : nullptr);
    run_->play().switch_camera(options_.camera);
    is_paused_ = false;
    is_recording_kept_ = false;
}

void Player::tick(pack::Input input) {
    if (!is_paused_) {
        run_->tick(input);
    }
    if (run_->is_over()) {
        keep_recording();
    }
}

void Player::obey(Command command) {
    if (command == Command::Pause && !run_->is_over()) {
        is_paused_ = !is_paused_;
    } else if (command == Command::Camera) {
        next_camera();
    } else if (command == Command::Restart) {
        keep_recording();
        restart();
    } else if ((command == Command::Continue || command == Command::Pause) && run_->is_over()) {
        go_on();
    }
}

void Player::next_camera() {
    using enum game::CameraMode;
    constexpr std::array after{Cockpit, Free, Chase};
    const game::CameraMode mode = after[static_cast<std::size_t>(run_->play().camera().mode)];
    run_->play().switch_camera(mode);
    options_.camera =
        mode == Free ? Chase : mode; // The next run must not start with the aircraft flying out of sight.
}

std::string_view Player::led_into() const {
    const std::uint32_t planet = run_->state().craft.landed_on;
    return planet != sim::on_no_planet ? level_->data->leads_to(planet) : std::string_view();
}

void Player::go_on() {
    if (replay_ || run_->state().outcome != sim::Outcome::Won) {
        restart();
        return;
    }
    std::string next(led_into());
    // A campaign may list a surface level right after the level that leads into it. It is played once.
    const bool is_next_in_order = place_in_order_ + 1 < order_.size() && order_[place_in_order_ + 1] == next;
    if (next.empty() || is_next_in_order) {
        place_in_order_ = (place_in_order_ + 1) % order_.size();
        next = order_[place_in_order_];
    }
    enter(next);
}

std::string Player::next_help() const {
    std::string_view action = "try again";
    if (replay_) {
        action = "watch again";
    } else if (run_->state().outcome == sim::Outcome::Won && !led_into().empty()) {
        action = "descend";
    } else if (run_->state().outcome == sim::Outcome::Won) {
        action = place_in_order_ + 1 < order_.size() ? "next level" : "play again";
    }
    return fmt::format("Enter or Start: {}    Esc: quit", action);
}

void Player::draw(game::DrawList& list) const {
    run_->play().draw(list, next_help());
    if (run_->play().camera().mode == game::CameraMode::Free) {
        const Point bottom{list.screen_width() / 2, game::screen_height - Length::whole(24), {}};
        game::draw_text(list, "IJKL, U, O: move   Drag: look   P: pause   C: camera", bottom,
                        {.size = 18, .colour = game::colours::text, .align = game::Align::Centre});
    } else if (is_paused_) {
        game::draw_banner(list, "Paused", game::colours::text, "P: resume    R: restart    Esc: quit");
    } else if (run_->is_over() && run_->state().outcome == sim::Outcome::Playing) {
        game::draw_banner(list, "End of the replay", game::colours::text, next_help());
    } else if (!replay_) {
        const bool is_orbit = level_->data->is_orbit();
        game::draw_opening_hint(list, run_->state(),
                                is_orbit ? "Left/right: turn   Up: thrust   Space: fire"
                                         : "Arrows: stick   W/S: throttle   Space: fire   C: camera");
    }
}

void Player::keep_recording() {
    if (!is_recording_kept_ && !options_.record_folder.empty() && run_->state().tick > 0) {
        const fs::path path = unused_replay_path(options_.record_folder, level_->id);
        write_file(path, run_->recording(), Reporter(problems_, path.string()));
    }
    is_recording_kept_ = true;
}

void Player::finish() {
    keep_recording();
    if (const std::optional<sim::Playback>& playback = run_->playback()) {
        pack::report_replay_trust(playback->is_stale(), playback->desync_tick(),
                                  Reporter(problems_, options_.replay.string()));
    }
}

} // namespace orrery::desktop
