#include "runtime/hosts/web/page_game.h"

namespace orrery::web {

PageGame::PageGame(PageSettings settings, std::function<void(const std::string&)> fetch)
    : settings_(std::move(settings)), fetch_(std::move(fetch)) {
    if (std::optional<player::BakedGame> game = player::BakedGame::open(settings_.game_folder, problems_)) {
        player_ = player::Player::start(std::move(*game), options(), problems_);
    }
    if (player_) {
        player_->enable_sound();
    }
}

bool PageGame::has_arrived(const std::string& path) const {
    if (fs::exists(fs::path(settings_.game_folder) / path)) {
        return true;
    }
    fetch_(path);
    return false;
}

player::Options PageGame::options() const {
    return {.level = settings_.level,
            .replay = settings_.replay,
            .tester = settings_.tester,
            .language = settings_.language,
            .save = fs::path(),
            .seed = settings_.seed,
            .host = {.user_folder = [this](const std::string&) { return fs::path(settings_.user_folder); },
                     .calendar_time = [] { return std::time(nullptr); },
                     .has_arrived = [this](const std::string& path) { return has_arrived(path); },
                     .shown_path = [](const fs::path& path) { return to_text(path.filename()); },
                     .can_quit = false}};
}

gl::SpriteSheets PageGame::sprite_sheets() {
    gl::SpriteSheets sheets = player_->session().game().sprite_sheets(problems_);
    sheets.load_page = [this, table = sheets.table, load_page = sheets.load_page](std::size_t page) {
        const std::string path(table.page_path(page));
        if (has_arrived(path)) {
            return load_page(page);
        }
        awaited_pages_.insert(path);
        return gl::Pixels();
    };
    return sheets;
}

void PageGame::run_to_held_tick() {
    player::Session& session = player_->session();
    if (session.shell().screen() == shell::ScreenId::Loading) {
        session.tick({});
    }
    while (session.shell().shows_level() && !session.run().is_over() &&
           session.run().state().tick < settings_.held_tick) {
        session.tick({});
    }
}

void PageGame::advance(double elapsed_ms) {
    using std::chrono::duration_cast;
    if (!awaited_pages_.empty()) {
        player_->hush();
    } else if (settings_.held_tick >= 0) {
        run_to_held_tick();
    } else {
        player_->advance(
            duration_cast<player::Player::Duration>(std::chrono::duration<double, std::milli>(elapsed_ms)));
    }
    const player::Session& session = player_->session();
    if (session.shell().shows_level() && session.run().playback() && session.run().is_over() && result_.empty()) {
        result_ = session.run().result_json();
    }
}

void PageGame::draw(int width_px, int height_px) {
    if (!renderer_) {
        renderer_.emplace(sprite_sheets(), settings_.quality);
    }
    const auto is_here = [this](const std::string& path) { return has_arrived(path); };
    if (!awaited_pages_.empty() && std::ranges::all_of(awaited_pages_, is_here)) {
        renderer_->replace_sheets(sprite_sheets(), std::exchange(awaited_pages_, {}));
    }
    player_->draw(*renderer_, {width_px, height_px});
}

std::span<const float> PageGame::mix(std::size_t frames) {
    samples_.resize(2 * frames);
    player_->mix_sound(samples_);
    return samples_;
}

PageStatus PageGame::take_status() {
    const Diagnostics problems = std::exchange(problems_, {});
    PageStatus status{.result = result_, .error = has_errors(problems) ? first_error(problems)->message : ""};
    if (player_) {
        const player::Requests requests = player_->requests();
        status.heavy_rumble = requests.rumble.heavy / 255.0;
        status.light_rumble = requests.rumble.light / 255.0;
        status.is_fullscreen = requests.fullscreen;
        status.takes_text = requests.text_input;
        status.is_waiting =
            !awaited_pages_.empty() || player_->session().shell().screen() == shell::ScreenId::Loading;
    }
    return status;
}

} // namespace orrery::web
