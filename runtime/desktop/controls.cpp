#include "runtime/desktop/controls.h"

#include <algorithm>
#include <utility>

namespace orrery::desktop {
namespace {

constexpr int full_axis = pack::Input::full;

Command command_for_key(SDL_Keycode key) {
    switch (key) {
    case SDLK_RETURN:
    case SDLK_KP_ENTER:
        return Command::Continue;
    case SDLK_r:
        return Command::Restart;
    case SDLK_p:
        return Command::Pause;
    case SDLK_c:
        return Command::Camera;
    case SDLK_F11:
        return Command::Fullscreen;
    case SDLK_ESCAPE:
        return Command::Quit;
    default:
        return Command::None;
    }
}

Command command_for_button(int button) {
    switch (button) {
    case SDL_CONTROLLER_BUTTON_Y:
        return Command::Continue;
    case SDL_CONTROLLER_BUTTON_X:
        return Command::Camera;
    case SDL_CONTROLLER_BUTTON_BACK:
        return Command::Restart;
    case SDL_CONTROLLER_BUTTON_START:
        return Command::Pause;
    default:
        return Command::None;
    }
}

std::int8_t to_axis(int sum) {
    return static_cast<std::int8_t>(std::clamp(sum, -full_axis, full_axis));
}

} // namespace

Command Controls::handle(const SDL_Event& event) {
    switch (event.type) {
    case SDL_QUIT:
        return Command::Quit;
    case SDL_KEYDOWN:
        held_.set(event.key.keysym.scancode);
        tapped_.set(event.key.keysym.scancode);
        return event.key.repeat == 0 ? command_for_key(event.key.keysym.sym) : Command::None;
    case SDL_KEYUP:
        held_.reset(event.key.keysym.scancode);
        break;
    case SDL_MOUSEMOTION:
        if (event.motion.state != 0) {
            dragged_px_ = {dragged_px_.x + event.motion.xrel, dragged_px_.y + event.motion.yrel};
        }
        break;
    case SDL_CONTROLLERBUTTONDOWN:
        return command_for_button(event.cbutton.button);
    case SDL_CONTROLLERDEVICEADDED:
        pads_[SDL_JoystickGetDeviceInstanceID(event.cdevice.which)].reset(
            SDL_GameControllerOpen(event.cdevice.which));
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        pads_.erase(event.cdevice.which);
        break;
    default:
        break;
    }
    return Command::None;
}

int Controls::key(SDL_Scancode code) const {
    return held_[code] || tapped_[code] ? full_axis : 0;
}

int Controls::pad_axis(SDL_GameControllerAxis axis) const {
    constexpr int dead_zone = 6'000; // Sticks do not come to rest at exactly 0.
    int sum = 0;
    for (const auto& [id, pad] : pads_) {
        const int raw = SDL_GameControllerGetAxis(pad.get(), axis);
        sum += (raw - std::clamp(raw, -dead_zone, dead_zone)) * full_axis / (SDL_JOYSTICK_AXIS_MAX - dead_zone);
    }
    return sum;
}

int Controls::pad_button(SDL_GameControllerButton button) const {
    const auto is_down = [button](const auto& pad) {
        return SDL_GameControllerGetButton(pad.second.get(), button) != 0;
    };
    return std::ranges::any_of(pads_, is_down) ? full_axis : 0;
}

pack::Input Controls::take_input(pack::LevelKind kind) {
    const int right = key(SDL_SCANCODE_RIGHT) + key(SDL_SCANCODE_D) + pad_button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    const int left = key(SDL_SCANCODE_LEFT) + key(SDL_SCANCODE_A) + pad_button(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    const int up = key(SDL_SCANCODE_UP) + pad_button(SDL_CONTROLLER_BUTTON_DPAD_UP);
    const int down = key(SDL_SCANCODE_DOWN) + pad_button(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    const int faster = key(SDL_SCANCODE_W) + pad_axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT);
    const int slower = key(SDL_SCANCODE_S) + pad_axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT);
    const int fire = key(SDL_SCANCODE_SPACE) + key(SDL_SCANCODE_LCTRL) + pad_button(SDL_CONTROLLER_BUTTON_A);

    pack::Input input{.turn = to_axis(right - left + pad_axis(SDL_CONTROLLER_AXIS_LEFTX)),
                      .buttons = fire > 0 ? pack::Input::fire_button : std::uint8_t{0}};
    if (kind == pack::LevelKind::Orbit) {
        input.thrust = to_axis(up + faster);
    } else {
        input.pitch =
            to_axis(down - up + pad_axis(SDL_CONTROLLER_AXIS_LEFTY)); // As with a stick: pull back to climb.
        input.thrust = to_axis(faster - slower);
    }
    tapped_.reset();
    return input;
}

game::CameraInput Controls::take_camera_input() {
    const auto share = [](int sum) { return Scalar::ratio(to_axis(sum), full_axis); };
    const auto turn = [&](int mouse_px, SDL_GameControllerAxis stick) {
        return Angle::degrees(Scalar::ratio(std::clamp(mouse_px, -400, 400), 6) + share(pad_axis(stick)) * 2);
    };
    const SDL_Point dragged_px = std::exchange(dragged_px_, {});
    return {.right = share(key(SDL_SCANCODE_L) - key(SDL_SCANCODE_J)),
            .ahead =
                share(key(SDL_SCANCODE_I) - key(SDL_SCANCODE_K) + pad_button(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER) -
                      pad_button(SDL_CONTROLLER_BUTTON_LEFTSHOULDER)),
            .up = share(key(SDL_SCANCODE_O) - key(SDL_SCANCODE_U)),
            .turn = turn(dragged_px.x, SDL_CONTROLLER_AXIS_RIGHTX),
            .tilt = -turn(dragged_px.y, SDL_CONTROLLER_AXIS_RIGHTY)};
}

void Controls::rumble(game::Rumble rumble) {
    constexpr Uint32 moment_ms = 300;
    constexpr int to_16_bits = 257;
    if (std::exchange(rumble_, rumble) == game::Rumble{} && rumble == game::Rumble{}) {
        return;
    }
    for (const auto& [id, pad] : pads_) {
        SDL_GameControllerRumble(pad.get(), static_cast<Uint16>(rumble.heavy * to_16_bits),
                                 static_cast<Uint16>(rumble.light * to_16_bits), moment_ms);
    }
}

} // namespace orrery::desktop
