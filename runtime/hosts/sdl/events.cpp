#include "runtime/hosts/sdl/events.h"

namespace orrery::sdl {

// SDL's scancodes are USB HID usage ids, and SDL numbers a gamepad's buttons and axes as the player does.
std::optional<player::Event> translate(const SDL_Event& event) {
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return player::KeyEvent{.code = static_cast<std::uint16_t>(event.key.keysym.scancode),
                                .is_down = event.type == SDL_KEYDOWN,
                                .is_repeat = event.key.repeat != 0};
    case SDL_TEXTINPUT:
        return player::TextEvent{event.text.text};
    case SDL_MOUSEMOTION:
        if (event.motion.state == 0) {
            return std::nullopt;
        }
        return player::DragEvent{{event.motion.xrel, event.motion.yrel}};
    case SDL_MOUSEBUTTONDOWN: {
        if (event.button.button != SDL_BUTTON_LEFT) {
            return std::nullopt;
        }
        player::ClickEvent click{.at_px = {event.button.x, event.button.y}};
        SDL_GetWindowSize(SDL_GetWindowFromID(event.button.windowID), &click.picture_px.x, &click.picture_px.y);
        return click;
    }
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return player::PadButtonEvent{event.cbutton.which, event.cbutton.button,
                                      event.type == SDL_CONTROLLERBUTTONDOWN};
    case SDL_CONTROLLERAXISMOTION:
        return player::PadAxisEvent{event.caxis.which, static_cast<player::PadAxis>(event.caxis.axis),
                                    event.caxis.value};
    case SDL_CONTROLLERDEVICEREMOVED:
        return player::PadRemovedEvent{event.cdevice.which};
    default:
        return std::nullopt;
    }
}

} // namespace orrery::sdl
