#include "runtime/desktop/frame_loop.h"

#include "runtime/gl/renderer.h"

#include <chrono>
#include <thread>

namespace orrery::desktop {
namespace {

using Clock = std::chrono::steady_clock;
constexpr auto tick_length = std::chrono::nanoseconds(std::chrono::seconds(1)) / sim::ticks_per_second;

/// After a stall longer than this, the game carries on from where it was and does not race to catch up.
constexpr auto longest_catch_up = 15 * tick_length;

class Screen {
public:
    explicit Screen(gl::SpriteSheets sheets) : renderer_(std::move(sheets)) {}

    void draw(const Player& player, glm::ivec2 size_px) {
        const BakedLevel& level = player.level();
        if (level.id != level_id_) {
            level_id_ = level.id;
            renderer_.load_level(*level.data, level.terrain_colours);
            shapes_.resize(game::Play::shape_capacity(*level.data));
        }
        game::DrawList list(shapes_, game::screen_height * Scalar::ratio(size_px.x, size_px.y));
        player.draw(list);
        renderer_.draw(player.run().play(), list, size_px);
    }

private:
    gl::Renderer renderer_;
    std::string level_id_;
    std::vector<game::Shape> shapes_;
};

} // namespace

void play_in_window(Player& player, Window& window, gl::SpriteSheets sheets) {
    Screen screen(std::move(sheets));
    Controls controls;
    screen.draw(player, window.size_px());
    for (Clock::time_point next_tick = Clock::now();;) {
        window.present();
        std::this_thread::sleep_until(next_tick);
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            const Command command = controls.handle(event);
            if (command == Command::Quit) {
                return;
            }
            if (command == Command::Fullscreen) {
                window.toggle_fullscreen();
            }
            player.obey(command);
        }
        const Clock::time_point now = Clock::now();
        for (next_tick = std::max(next_tick, now - longest_catch_up); next_tick <= now; next_tick += tick_length) {
            player.tick(controls.take_input(player.level().data->rules->kind));
        }
        screen.draw(player, window.size_px());
    }
}

gl::Pixels take_screenshot(Player& player, std::uint32_t ticks, gl::SpriteSheets sheets) {
    for (std::uint32_t tick = 0; tick < ticks; ++tick) {
        player.tick({});
    }
    const gl::Offscreen picture(Window::default_size_px);
    Screen(std::move(sheets)).draw(player, Window::default_size_px);
    return picture.read();
}

} // namespace orrery::desktop
