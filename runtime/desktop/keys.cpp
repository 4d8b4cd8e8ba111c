#include "runtime/desktop/keys.h"

#include <fmt/format.h>

namespace orrery::desktop {
namespace {

std::string name_of_pad_button(std::uint16_t code) {
    constexpr std::array names{"A",     "B",        "X",          "Y",           "Back",
                               "Guide", "Start",    "Left stick", "Right stick", "LB",
                               "RB",    "D-pad up", "D-pad down", "D-pad left",  "D-pad right"};
    if (code == left_trigger_code || code == right_trigger_code) {
        return code == left_trigger_code ? "LT" : "RT";
    }
    return code < names.size() ? names[code] : fmt::format("Button {}", code + 1);
}

} // namespace

pack::Bindings default_key_bindings() {
    return {pack::Keys{SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP, SDL_SCANCODE_SPACE,
                       SDL_SCANCODE_DOWN, SDL_SCANCODE_UP, SDL_SCANCODE_W, SDL_SCANCODE_S, SDL_SCANCODE_C,
                       SDL_SCANCODE_P, SDL_SCANCODE_R},
            pack::Keys{SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, right_trigger_code,
                       SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_UP,
                       right_trigger_code, left_trigger_code, SDL_CONTROLLER_BUTTON_X, SDL_CONTROLLER_BUTTON_START,
                       SDL_CONTROLLER_BUTTON_BACK}};
}

pack::Bindings spare_key_bindings() {
    pack::Bindings spares;
    auto& [keyboard, pad] = spares;
    keyboard.fill(no_key);
    pad.fill(no_key);
    keyboard[static_cast<std::size_t>(pack::Action::Left)] = SDL_SCANCODE_A;
    keyboard[static_cast<std::size_t>(pack::Action::Right)] = SDL_SCANCODE_D;
    keyboard[static_cast<std::size_t>(pack::Action::Thrust)] = SDL_SCANCODE_W;
    keyboard[static_cast<std::size_t>(pack::Action::Fire)] = SDL_SCANCODE_LCTRL;
    pad[static_cast<std::size_t>(pack::Action::Thrust)] = SDL_CONTROLLER_BUTTON_DPAD_UP;
    return spares;
}

std::string name_of_key(shell::Device device, std::uint16_t code) {
    if (device == shell::Device::Pad) {
        return name_of_pad_button(code);
    }
    std::string name;
    if (code < SDL_NUM_SCANCODES) {
        // What is printed on the key depends on the layout, which is only known once there is a window.
        const auto scancode = static_cast<SDL_Scancode>(code);
        name = SDL_GetKeyName(SDL_GetKeyFromScancode(scancode));
        name = name.empty() ? SDL_GetScancodeName(scancode) : name;
    }
    return name.empty() ? fmt::format("Key {}", code) : name;
}

} // namespace orrery::desktop
