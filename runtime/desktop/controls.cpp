#include "runtime/desktop/controls.h"

#include "runtime/shell/bindings.h"

#include <algorithm>
#include <utility>

namespace orrery::desktop {
namespace {

constexpr int full_axis = pack::Input::full;

std::int8_t to_axis(int sum) {
    return static_cast<std::int8_t>(std::clamp(sum, -full_axis, full_axis));
}

} // namespace

void Controls::handle(const SDL_Event& event) {
    switch (event.type) {
    case SDL_KEYDOWN:
        if (event.key.repeat == 0) {
            press_key(event.key.keysym.scancode);
        }
        break;
    case SDL_KEYUP:
        held_.reset(event.key.keysym.scancode);
        break;
    case SDL_MOUSEMOTION:
        if (event.motion.state != 0) {
            dragged_px_ = {dragged_px_.x + event.motion.xrel, dragged_px_.y + event.motion.yrel};
        }
        break;
    case SDL_CONTROLLERBUTTONDOWN:
        press_pad(event.cbutton.button);
        break;
    case SDL_CONTROLLERAXISMOTION:
        move_axis(event.caxis);
        break;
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
}

void Controls::press_key(SDL_Scancode code) {
    held_.set(code);
    tapped_.set(code);
    device_ = shell::Device::Keyboard;
    const bool is_reserved = code == SDL_SCANCODE_ESCAPE || code == SDL_SCANCODE_F8 || code == SDL_SCANCODE_F11;
    new_key_ = is_reserved ? std::nullopt : std::optional(static_cast<std::uint16_t>(code));
}

void Controls::press_pad(std::uint16_t code) {
    if (code < pad_code_count) {
        pad_tapped_.set(code);
        device_ = shell::Device::Pad;
        new_key_ = code;
    }
}

void Controls::move_axis(const SDL_ControllerAxisEvent& motion) {
    const bool is_far = std::abs(motion.value) > SDL_JOYSTICK_AXIS_MAX / 2;
    if (motion.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT || motion.axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        const std::uint16_t code =
            motion.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? left_trigger_code : right_trigger_code;
        if (is_far && !pulled_triggers_[code]) {
            press_pad(code);
        }
        pulled_triggers_[code] = is_far;
    } else if (is_far && !new_key_) {
        device_ = shell::Device::Pad;
    }
}

int Controls::key(std::uint16_t code) const {
    return code < held_.size() && (held_[code] || tapped_[code]) ? full_axis : 0;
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

int Controls::pad_button(std::uint16_t code) const {
    if (code == left_trigger_code || code == right_trigger_code) {
        return pad_axis(code == left_trigger_code ? SDL_CONTROLLER_AXIS_TRIGGERLEFT
                                                  : SDL_CONTROLLER_AXIS_TRIGGERRIGHT);
    }
    const auto is_down = [code](const auto& pad) {
        return SDL_GameControllerGetButton(pad.second.get(), static_cast<SDL_GameControllerButton>(code)) != 0;
    };
    return code < SDL_CONTROLLER_BUTTON_MAX && (pad_tapped_[code] || std::ranges::any_of(pads_, is_down))
               ? full_axis
               : 0;
}

int Controls::action(const pack::Bindings& bindings, pack::LevelKind kind, pack::Action wanted) const {
    static const pack::Bindings spares = spare_key_bindings();
    const auto index = static_cast<std::size_t>(wanted);
    constexpr auto keyboard = static_cast<std::size_t>(shell::Device::Keyboard);
    constexpr auto pad = static_cast<std::size_t>(shell::Device::Pad);
    const auto spare = [&](std::size_t device) {
        for (std::size_t other = 0; other < pack::action_count; ++other) {
            if (bindings[device][other] == spares[device][index] &&
                shell::is_used_in(kind, static_cast<pack::Action>(other))) {
                return no_key;
            }
        }
        return spares[device][index];
    };
    return std::max({key(bindings[keyboard][index]), key(spare(keyboard)), pad_button(bindings[pad][index]),
                     pad_button(spare(pad))});
}

shell::Buttons Controls::menu_buttons() const {
    using enum shell::Button;
    shell::Buttons buttons;
    const auto add = [&buttons](shell::Button button, std::initializer_list<int> presses) {
        if (std::max(presses) > full_axis / 2) {
            buttons.add(button);
        }
    };
    const int across = pad_axis(SDL_CONTROLLER_AXIS_LEFTX);
    const int down = pad_axis(SDL_CONTROLLER_AXIS_LEFTY);
    add(Up, {key(SDL_SCANCODE_UP), pad_button(SDL_CONTROLLER_BUTTON_DPAD_UP), -down});
    add(Down, {key(SDL_SCANCODE_DOWN), pad_button(SDL_CONTROLLER_BUTTON_DPAD_DOWN), down});
    add(Left, {key(SDL_SCANCODE_LEFT), pad_button(SDL_CONTROLLER_BUTTON_DPAD_LEFT), -across});
    add(Right, {key(SDL_SCANCODE_RIGHT), pad_button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT), across});
    add(Confirm, {key(SDL_SCANCODE_RETURN), key(SDL_SCANCODE_KP_ENTER), key(SDL_SCANCODE_SPACE),
                  pad_button(SDL_CONTROLLER_BUTTON_A)});
    add(Back, {key(SDL_SCANCODE_ESCAPE), key(SDL_SCANCODE_BACKSPACE), pad_button(SDL_CONTROLLER_BUTTON_B)});
    add(Escape, {key(SDL_SCANCODE_ESCAPE)});
    add(Fullscreen, {key(SDL_SCANCODE_F11)});
    return buttons;
}

shell::Input Controls::take_input(const pack::Bindings& bindings, pack::LevelKind kind) {
    using enum pack::Action;
    const auto press = [&](pack::Action wanted) { return action(bindings, kind, wanted); };
    shell::Input input{.camera = take_camera_input(),
                       .held = menu_buttons(),
                       .device = device_,
                       .new_key = std::exchange(new_key_, std::nullopt)};
    input.flight.turn = to_axis(press(Right) - press(Left) + pad_axis(SDL_CONTROLLER_AXIS_LEFTX));
    input.flight.buttons = press(Fire) > 0 ? pack::Input::fire_button : std::uint8_t{0};
    if (kind == pack::LevelKind::Orbit) {
        input.flight.thrust = to_axis(press(Thrust));
    } else {
        input.flight.pitch = to_axis(press(Climb) - press(Dive) + pad_axis(SDL_CONTROLLER_AXIS_LEFTY));
        input.flight.thrust = to_axis(press(Faster) - press(Slower));
    }
    for (const auto& [bound, button] : {std::pair(Pause, shell::Button::Pause),
                                        {Restart, shell::Button::Restart},
                                        {Camera, shell::Button::Camera}}) {
        if (press(bound) > full_axis / 2) {
            input.held.add(button);
        }
    }
    tapped_.reset();
    pad_tapped_.reset();
    return input;
}

game::CameraInput Controls::take_camera_input() {
    const auto share = [](int sum) { return Scalar::ratio(to_axis(sum), full_axis); };
    const auto turn = [&](int mouse_px, SDL_GameControllerAxis stick) {
        constexpr int most_px = 400;
        constexpr int px_per_degree = 6;
        constexpr int full_stick_degrees = 2;
        return Angle::degrees(Scalar::ratio(std::clamp(mouse_px, -most_px, most_px), px_per_degree) +
                              share(pad_axis(stick)) * full_stick_degrees);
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
    if (rumble_ == game::Rumble{} && rumble == game::Rumble{}) {
        return;
    }
    rumble_ = rumble;
    for (const auto& [id, pad] : pads_) {
        SDL_GameControllerRumble(pad.get(), static_cast<Uint16>(rumble.heavy * to_16_bits),
                                 static_cast<Uint16>(rumble.light * to_16_bits), moment_ms);
    }
}

} // namespace orrery::desktop
