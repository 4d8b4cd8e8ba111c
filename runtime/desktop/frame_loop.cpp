#include "runtime/desktop/frame_loop.h"

#include <chrono>
#include <thread>

namespace orrery::desktop {
namespace {

using Clock = std::chrono::steady_clock;
constexpr auto tick_length = std::chrono::nanoseconds(std::chrono::seconds(1)) / sim::ticks_per_second;

/// After a stall longer than this, the game carries on from where it was and does not race to catch up.
constexpr auto longest_catch_up = 15 * tick_length;

} // namespace

void play_in_window(Player& player, Window& window, Screen& screen) {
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
            player.steer_camera(controls.take_camera_input());
            player.tick(controls.take_input(player.level().data->rules->kind));
        }
        controls.rumble(player.rumble());
        screen.draw(player, window.size_px());
    }
}

gl::Pixels take_screenshot(Player& player, std::uint32_t ticks, Screen& screen) {
    for (std::uint32_t tick = 0; tick < ticks; ++tick) {
        player.tick({});
    }
    const gl::Offscreen picture(Window::default_size_px);
    screen.draw(player, Window::default_size_px);
    return picture.read();
}

} // namespace orrery::desktop
