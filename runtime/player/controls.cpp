#include "runtime/player/controls.h"

#include "runtime/shell/bindings.h"

#include <algorithm>
#include <utility>

namespace orrery::player {
namespace {

constexpr int full_axis = pack::Input::full;

std::int8_t to_axis(int sum) {
    return static_cast<std::int8_t>(std::clamp(sum, -full_axis, full_axis));
}

Point on_screen(const ClickEvent& click) {
    const auto to_units = [&click](int px) {
        return Length::whole(px * game::screen_height.floor() / std::max(1, click.picture_px.y));
    };
    return {to_units(click.at_px.x - click.picture_px.x / 2), to_units(click.at_px.y), {}};
}

} // namespace

void Controls::handle(const Event& event) {
    if (const auto* const key_event = std::get_if<KeyEvent>(&event)) {
        handle_key(*key_event);
    } else if (const auto* const drag = std::get_if<DragEvent>(&event)) {
        dragged_px_ += drag->moved_px;
    } else if (const auto* const click = std::get_if<ClickEvent>(&event)) {
        click_ = on_screen(*click);
    } else if (const auto* const button = std::get_if<PadButtonEvent>(&event)) {
        handle_button(*button);
    } else if (const auto* const axis = std::get_if<PadAxisEvent>(&event)) {
        handle_axis(*axis);
    } else if (const auto* const removed = std::get_if<PadRemovedEvent>(&event)) {
        pads_.erase(removed->pad);
    }
}

void Controls::handle_key(const KeyEvent& event) {
    if (event.code >= keys::count || event.is_repeat) {
        return;
    }
    held_[event.code] = event.is_down;
    if (event.is_down) {
        tapped_.set(event.code);
        device_ = shell::Device::Keyboard;
        const bool is_reserved = event.code == keys::escape || event.code == keys::f8 || event.code == keys::f11;
        new_key_ = is_reserved ? std::nullopt : std::optional(event.code);
    }
}

void Controls::handle_button(const PadButtonEvent& event) {
    if (event.code >= pad_buttons::count) {
        return;
    }
    Pad& pad = pads_[event.pad];
    if (event.is_down && !pad.held[event.code]) {
        pad_tapped_.set(event.code);
        device_ = shell::Device::Pad;
        new_key_ = event.code;
    }
    pad.held[event.code] = event.is_down;
}

void Controls::handle_axis(const PadAxisEvent& event) {
    pads_[event.pad].axes.at(static_cast<std::size_t>(event.axis)) = event.value;
    const bool is_past_half = std::abs(event.value) > PadAxisEvent::full / 2;
    if (event.axis == PadAxis::LeftTrigger) {
        handle_button({event.pad, pad_buttons::left_trigger, is_past_half});
    } else if (event.axis == PadAxis::RightTrigger) {
        handle_button({event.pad, pad_buttons::right_trigger, is_past_half});
    } else if (is_past_half && !new_key_) {
        device_ = shell::Device::Pad;
    }
}

int Controls::key(std::uint16_t code) const {
    return code < keys::count && (held_[code] || tapped_[code]) ? full_axis : 0;
}

int Controls::pad_axis(PadAxis axis) const {
    constexpr int dead_zone = 6'000; // Sticks do not come to rest at exactly 0.
    int sum = 0;
    for (const auto& [id, pad] : pads_) {
        const int raw = pad.axes[static_cast<std::size_t>(axis)];
        sum += (raw - std::clamp(raw, -dead_zone, dead_zone)) * full_axis / (PadAxisEvent::full - dead_zone);
    }
    return sum;
}

int Controls::pad_button(std::uint16_t code) const {
    if (code == pad_buttons::left_trigger || code == pad_buttons::right_trigger) {
        return pad_axis(code == pad_buttons::left_trigger ? PadAxis::LeftTrigger : PadAxis::RightTrigger);
    }
    const auto is_down = [code](const auto& pad) { return pad.second.held[code]; };
    return code < pad_buttons::count && (pad_tapped_[code] || std::ranges::any_of(pads_, is_down)) ? full_axis : 0;
}

int Controls::action(const pack::Bindings& bindings, pack::LevelKind kind, pack::Action wanted) const {
    static const pack::Bindings secondaries = secondary_key_bindings();
    const auto index = static_cast<std::size_t>(wanted);
    constexpr auto keyboard = static_cast<std::size_t>(shell::Device::Keyboard);
    constexpr auto pad = static_cast<std::size_t>(shell::Device::Pad);
    const auto secondary = [&](std::size_t device) {
        for (std::size_t other = 0; other < pack::action_count; ++other) {
            if (bindings[device][other] == secondaries[device][index] &&
                shell::is_used_in(kind, static_cast<pack::Action>(other))) {
                return no_key;
            }
        }
        return secondaries[device][index];
    };
    return std::max({key(bindings[keyboard][index]), key(secondary(keyboard)), pad_button(bindings[pad][index]),
                     pad_button(secondary(pad))});
}

shell::Buttons Controls::menu_buttons() const {
    using enum shell::Button;
    shell::Buttons buttons;
    const auto add = [&buttons](shell::Button button, std::initializer_list<int> presses) {
        if (std::max(presses) > full_axis / 2) {
            buttons.add(button);
        }
    };
    const int across = pad_axis(PadAxis::LeftX);
    const int down = pad_axis(PadAxis::LeftY);
    add(Up, {key(keys::up), pad_button(pad_buttons::up), -down});
    add(Down, {key(keys::down), pad_button(pad_buttons::down), down});
    add(Left, {key(keys::left), pad_button(pad_buttons::left), -across});
    add(Right, {key(keys::right), pad_button(pad_buttons::right), across});
    add(Confirm, {key(keys::enter), key(keys::keypad_enter), key(keys::space), pad_button(pad_buttons::a)});
    add(Back, {key(keys::escape), key(keys::backspace), pad_button(pad_buttons::b)});
    add(Escape, {key(keys::escape)});
    add(Fullscreen, {key(keys::f11)});
    return buttons;
}

shell::Input Controls::take_input(const pack::Bindings& bindings, pack::LevelKind kind) {
    using enum pack::Action;
    const auto press = [&](pack::Action wanted) { return action(bindings, kind, wanted); };
    shell::Input input{.camera = take_camera_input(),
                       .held = menu_buttons(),
                       .device = device_,
                       .new_key = std::exchange(new_key_, std::nullopt),
                       .click = std::exchange(click_, std::nullopt)};
    input.flight.turn = to_axis(press(Right) - press(Left) + pad_axis(PadAxis::LeftX));
    input.flight.buttons = press(Fire) > 0 ? pack::Input::fire_button : std::uint8_t{0};
    if (kind == pack::LevelKind::Orbit) {
        input.flight.thrust = to_axis(press(Thrust));
        input.flight.buttons |= press(Tow) > 0 ? pack::Input::tow_button : std::uint8_t{0};
    } else {
        input.flight.pitch = to_axis(press(Climb) - press(Dive) + pad_axis(PadAxis::LeftY));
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
    const auto turn = [&](int mouse_px, PadAxis stick) {
        constexpr int most_px = 400;
        constexpr int px_per_degree = 6;
        constexpr int full_stick_degrees = 2;
        return Angle::degrees(Scalar::ratio(std::clamp(mouse_px, -most_px, most_px), px_per_degree) +
                              share(pad_axis(stick)) * full_stick_degrees);
    };
    const glm::ivec2 dragged_px = std::exchange(dragged_px_, {});
    return {.right = share(key(keys::letter('L')) - key(keys::letter('J'))),
            .ahead = share(key(keys::letter('I')) - key(keys::letter('K')) +
                           pad_button(pad_buttons::right_shoulder) - pad_button(pad_buttons::left_shoulder)),
            .up = share(key(keys::letter('O')) - key(keys::letter('U'))),
            .turn = turn(dragged_px.x, PadAxis::RightX),
            .tilt = -turn(dragged_px.y, PadAxis::RightY)};
}

} // namespace orrery::player
