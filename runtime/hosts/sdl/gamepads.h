#pragma once

#include "runtime/game/rumble.h"

#include <SDL.h>

#include <map>
#include <memory>

namespace orrery::sdl {

/// Holds every gamepad open, since SDL sends no events for one that is closed.
class Gamepads {
public:
    /// Opens a pad that has been plugged in, and closes one that has been pulled out.
    void handle(const SDL_Event& event);

    /// Runs every pad's motors for a moment, so that they stop by themselves if the game does.
    void rumble(game::Rumble rumble);

private:
    struct Closer {
        void operator()(SDL_GameController* pad) const { SDL_GameControllerClose(pad); }
    };

    std::map<SDL_JoystickID, std::unique_ptr<SDL_GameController, Closer>> pads_;
    game::Rumble rumble_;
};

} // namespace orrery::sdl
