#include "runtime/desktop/frame_loop.h"

#include "runtime/desktop/controls.h"
#include "runtime/desktop/speakers.h"

#include <chrono>
#include <thread>

namespace orrery::desktop {
namespace {

using Clock = std::chrono::steady_clock;
constexpr auto tick_length = std::chrono::nanoseconds(std::chrono::seconds(1)) / sim::ticks_per_second;

/// After a stall longer than this, the game carries on from where it was and does not race to catch up.
constexpr auto longest_catch_up = 15 * tick_length;

/// Returns false once the window has been closed.
bool take_events(FeedbackForm& form, Controls& controls) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_QUIT) {
            return false;
        }
        if (!form.handle(event)) {
            controls.handle(event);
        }
    }
    return true;
}

void tick_with_devices(Player& player, Controls& controls, Speakers& speakers) {
    const shell::Shell& shell = player.shell();
    const pack::LevelKind kind = shell.shows_level() ? player.level().data->rules->kind : pack::LevelKind::Orbit;
    shell::Input input = controls.take_input(shell.options().bindings, kind);
    input.has_track_ended = speakers.take_track_end();
    player.tick(input);
    speakers.set_volumes(shell.volumes());
    speakers.play(shell.sounds());
    if (const std::optional<std::string> track = player.take_track_request()) {
        speakers.play_track(*track);
    }
}

} // namespace

void play_in_window(Player& player, Window& window, Screen& screen, const std::function<void()>& on_first_frame) {
    FeedbackForm form(player);
    Controls controls;
    Speakers speakers(player.game().folder());
    screen.draw(player, window.size_px());
    window.present();
    on_first_frame();
    Clock::time_point next_tick = Clock::now();
    while (!player.has_quit()) {
        std::this_thread::sleep_until(next_tick);
        if (!take_events(form, controls)) {
            form.close();
            return;
        }
        const Clock::time_point now = Clock::now();
        for (next_tick = std::max(next_tick, now - longest_catch_up); next_tick <= now; next_tick += tick_length) {
            if (form.is_open()) {
                speakers.play({}); // Lets the engine's loops fade out.
            } else {
                tick_with_devices(player, controls, speakers);
            }
        }
        controls.rumble(form.is_open() ? game::Rumble{} : player.shell().rumble());
        window.set_fullscreen(player.shell().options().is_fullscreen != 0);
        screen.draw(player, window.size_px(), &form);
        window.present();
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
