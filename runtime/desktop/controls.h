#pragma once

#include "formats/pack/replay.h"
#include "runtime/game/camera.h"
#include "runtime/game/rumble.h"

#include <SDL.h>

#include <bitset>
#include <map>
#include <memory>

namespace orrery::desktop {

enum class Command { None, Continue, Restart, Pause, Camera, Fullscreen, Quit };

/// The keyboard and every gamepad, including those plugged in during play. docs/playing.md lists the bindings.
class Controls {
public:
    /// Give it every SDL event.
    Command handle(const SDL_Event& event);

    /// The input for one tick. A key that was tapped since the last call counts once, however briefly it was down.
    pack::Input take_input(pack::LevelKind kind);
    /// The same for a free camera. Take it before the tick's other input.
    game::CameraInput take_camera_input();

    /// Runs every pad's motors for a moment, so that they stop by themselves if the game does.
    void rumble(game::Rumble rumble);

private:
    struct PadCloser {
        void operator()(SDL_GameController* pad) const { SDL_GameControllerClose(pad); }
    };

    int key(SDL_Scancode code) const;
    int pad_axis(SDL_GameControllerAxis axis) const;
    int pad_button(SDL_GameControllerButton button) const;

    std::bitset<SDL_NUM_SCANCODES> held_;
    std::bitset<SDL_NUM_SCANCODES> tapped_;
    SDL_Point dragged_px_{};
    game::Rumble rumble_;
    std::map<SDL_JoystickID, std::unique_ptr<SDL_GameController, PadCloser>> pads_;
};

} // namespace orrery::desktop
