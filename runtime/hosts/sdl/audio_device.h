#pragma once

#include "runtime/player/player.h"

#include <SDL.h>

namespace orrery::sdl {

/// Sends a player's sound to the system's device, from SDL's audio thread. With no device the game is silent, and
/// that is no error.
class AudioDevice {
public:
    /// `player` outlives the device.
    explicit AudioDevice(player::Player& player);
    AudioDevice(const AudioDevice&) = delete;
    ~AudioDevice();

private:
    SDL_AudioDeviceID id_ = 0; ///< 0 if there is none.
};

} // namespace orrery::sdl
