#include "runtime/hosts/live/stage.h"

#include "formats/baked/loadout_text.h"
#include "formats/io/real.h"
#include "runtime/hosts/sdl/events.h"
#include "runtime/hosts/sdl/services.h"

#include <random>

namespace orrery::live {

Stage::Stage(fs::path shared_folder)
    : folder_(std::move(shared_folder)),
      window_("orrery-live", /*is_hidden=*/true),
      quality_(gl::is_software_renderer() ? gl::Quality::Low : gl::Quality::High),
      frame_file_(open_file(folder_ / frame_file, "wb")) {
    if (!frame_file_) {
        throw_last_error(folder_ / frame_file);
    }
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Stage::~Stage() {
    stop();
}

Answer Stage::carry_out(const Order& order) {
    if (order.stops) {
        stop();
    }
    read_gamepads();
    if (order.game) {
        take_game(*order.game);
    }
    if (order.game && (order.level || level_)) { // Its textures and models may have changed too.
        take_level(order.level.value_or(level_news_), nullptr);
    } else if (order.level) {
        take_level(*order.level, level_.get());
    }
    if (order.start && !has_errors(problems_)) {
        start(*order.start);
    }

    Answer answer;
    if (player_) {
        play(order);
    }
    if (player_) {
        const player::Session& session = player_->session();
        const sim::State& state = session.run().state();
        answer = {.is_playing = true,
                  .tick = state.tick,
                  .last_tick = session.last_tick(),
                  .is_edited = session.run().is_edited(),
                  .craft_at = gl::to_metres(state.craft.at),
                  .craft_heading_deg = player::to_degrees(state.craft.heading)};
        draw(order, answer);
    }
    if (has_errors(problems_)) {
        answer.problem = to_string(problems_.back());
    }
    problems_.clear();
    return answer;
}

void Stage::take_game(const GameNews& news) {
    const std::optional<player::BakedGame> game = player::BakedGame::open(news.folder, problems_);
    if (!game) {
        return;
    }
    game_ = game;
    if (renderer_) {
        renderer_->replace_sheets(game->sprite_sheets(problems_), news.changed_files);
    } else {
        renderer_.emplace(sdl::preload_sprite_sheets(*game, problems_), quality_);
    }
    if (player_) {
        player_->session().change_game(*game);
        player_->reload_sounds();
    }
}

void Stage::take_level(const LevelNews& news, const player::BakedLevel* earlier) {
    level_news_ = news;
    const Reporter report(problems_, news.id);
    std::optional<pack::LoadedLevel> data = pack::LoadedLevel::from_file(folder_ / level_file, report);
    if (!data || !game_) {
        return;
    }
    player::BakedLevel level{.id = news.id, .data = std::move(*data), .roster = news.roster};
    const auto read_pixels = [&](const std::string& name, Size size) {
        gl::Pixels pixels(size);
        if (const std::optional<Bytes> file = read_file(folder_ / name, report)) {
            std::ranges::copy(pack::items_in<Rgba>(*file).first(size.area()), pixels.cells.begin());
        }
        return pixels;
    };
    for (const Size size : news.paint_sizes) {
        level.ground.paints.push_back(read_pixels(paint_file(level.ground.paints.size()), size));
    }
    if (std::exchange(photo_revision_, news.photo_revision) != news.photo_revision) {
        photos_.clear();
        for (const Size size : news.photo_sizes) {
            photos_.push_back(
                size.area() > 0 ? std::make_shared<const gl::Pixels>(read_pixels(photo_file(photos_.size()), size))
                                : nullptr);
        }
    }
    level.ground.photos = photos_;
    if (game_->load_looks(level, earlier, problems_)) {
        level_ = std::make_shared<const player::BakedLevel>(std::move(level));
        if (player_) {
            player_->session().change_level(level_);
        }
    }
}

void Stage::start(const Start& start) {
    stop();
    player::Options options{.level = level_->id,
                            .live_level = level_,
                            .replay = start.replay,
                            .record_folder = start.record_folder,
                            .take_over_tick = start.take_over_tick,
                            .seed = std::random_device()(),
                            .host = sdl::host_services()};
    options.host.key_label = player::HostServices().key_label; // The editor goes by what is printed on a key.
    if (!start.loadout.empty()) {
        options.loadout = pack::parse_loadout(start.loadout, Reporter(problems_, "loadout"));
    }
    if (start.from) {
        const auto [x, y, heading_deg, altitude] = *start.from;
        options.from = {to_point(x, y, altitude), to_angle(heading_deg)};
    }
    player_ = player::Player::start(game_.value(), std::move(options), problems_);
}

void Stage::stop() {
    audio_.reset();
    if (player_) {
        player_->finish();
        player_.reset();
    }
}

void Stage::read_gamepads() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        gamepads_.handle(event);
        if (const std::optional<player::Event> translated = sdl::translate(event); translated && player_) {
            player_->handle(*translated);
        }
    }
}

void Stage::play(const Order& order) {
    for (const player::KeyEvent& key : order.keys) {
        player_->handle(key);
    }
    if (order.seek_tick) {
        player_->session().seek(*order.seek_tick);
    }
    // A sound device is slow to open, so that waits until the first frame has been shown.
    if (!audio_ && order.ticks > 0) {
        audio_.emplace(*player_);
    }
    player_->advance(order.ticks * player::Player::tick_length);
    if (order.is_paused) {
        player_->hush();
    } else {
        gamepads_.rumble(player_->requests().rumble);
    }
    if (player_->requests().quit) {
        stop();
    }
}

void Stage::draw(const Order& order, Answer& answer) {
    if (order.size_px.area() == 0) {
        return;
    }
    // A software renderer has no time for a dense screen's pixels.
    const double ratio = quality_ == gl::Quality::Low ? 1 : order.pixel_ratio;
    const glm::ivec2 size_px(glm::round(glm::dvec2(order.size_px.width, order.size_px.height) * ratio));
    if (!picture_ || picture_->size() != size_px) {
        picture_.emplace(size_px);
    }
    picture_->use();
    if (order.viewpoint) {
        player::Viewpoint viewpoint = answer.viewpoint = *order.viewpoint;
        viewpoint.units_per_px /= ratio;
        renderer_->draw_from(viewpoint, player_->session(), size_px);
    } else {
        answer.viewpoint = player::viewpoint_of(player_->session().run().play().camera(), order.size_px.height);
        player_->draw(*renderer_, size_px);
    }
    const gl::Pixels frame = picture_->read();
    if (std::fseek(frame_file_.get(), 0, SEEK_SET) != 0 ||
        std::fwrite(frame.cells.data(), sizeof(Rgba), frame.cells.size(), frame_file_.get()) < frame.cells.size() ||
        std::fflush(frame_file_.get()) != 0) {
        throw_last_error(folder_ / frame_file);
    }
    answer.frame_size = frame.size();
}

} // namespace orrery::live
