#include "runtime/hosts/sdl/frame_loop.h"

#include "runtime/hosts/sdl/audio_device.h"
#include "runtime/hosts/sdl/events.h"
#include "runtime/hosts/sdl/gamepads.h"

#include <thread>

namespace orrery::sdl {
namespace {

/// Returns false once the window has been closed.
bool deliver_events(player::Player& player, Gamepads& gamepads) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_QUIT) {
            return false;
        }
        gamepads.handle(event);
        if (const std::optional<player::Event> translated = translate(event)) {
            player.handle(*translated);
        }
    }
    return true;
}

} // namespace

void play_in_window(player::Player& player, player::FrameRenderer& renderer, Window& window,
                    const std::function<void()>& on_first_frame) {
    using Clock = std::chrono::steady_clock;
    Gamepads gamepads;
    const AudioDevice audio(player);
    player.draw(renderer, window.size_px());
    window.present();
    on_first_frame();
    for (Clock::time_point last_frame = Clock::now(); !player.requests().quit;) {
        std::this_thread::sleep_until(last_frame + player.time_to_next_tick());
        if (!deliver_events(player, gamepads)) {
            return;
        }
        const Clock::time_point now = Clock::now();
        player.advance(now - last_frame);
        last_frame = now;

        const player::Requests requests = player.requests();
        gamepads.rumble(requests.rumble);
        window.set_fullscreen(requests.fullscreen);
        window.set_text_input(requests.text_input);
        player.draw(renderer, window.size_px());
        window.present();
    }
}

} // namespace orrery::sdl
