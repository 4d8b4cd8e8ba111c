#include "runtime/hosts/sdl/gamepads.h"

namespace orrery::sdl {

void Gamepads::handle(const SDL_Event& event) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        pads_[SDL_JoystickGetDeviceInstanceID(event.cdevice.which)].reset(
            SDL_GameControllerOpen(event.cdevice.which));
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        pads_.erase(event.cdevice.which);
    }
}

void Gamepads::rumble(game::Rumble rumble) {
    constexpr Uint32 moment_ms = 300;
    constexpr int to_16_bits = 257;
    if (rumble_ == game::Rumble{} && rumble == game::Rumble{}) {
        return;
    }
    rumble_ = rumble;
    for (const auto& [id, pad] : pads_) {
        SDL_GameControllerRumble(pad.get(), static_cast<Uint16>(rumble.heavy * to_16_bits),
                                 static_cast<Uint16>(rumble.light * to_16_bits), moment_ms);
    }
}

} // namespace orrery::sdl
