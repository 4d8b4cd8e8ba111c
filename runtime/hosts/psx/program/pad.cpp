#include "runtime/hosts/psx/program/pad.h"

#include "runtime/hosts/psx/hardware/serial.h"

#include <bit>
#include <utility>

namespace orrery::console {
namespace {

namespace pad_button {
enum Code : std::uint16_t {
    Select,
    L3,
    R3,
    Start,
    Up,
    Right,
    Down,
    Left,
    L2,
    R2,
    L1,
    R1,
    Triangle,
    Circle,
    Cross,
    Square
};
} // namespace pad_button

constexpr std::uint8_t analogue_id = 0x73;
constexpr std::uint8_t setup_id = 0xF3;
constexpr std::uint8_t ready_mark = 0x5A; ///< After the id. It is 0 once the Analog button has stopped the motors.
constexpr std::size_t least_report_bytes = 5;

/// Places in a report.
enum StickByte : std::size_t { RightStickX = 5, RightStickY, LeftStickX, LeftStickY };

/// Enter the setup, turn the sticks on and lock the Analog button, assign the motors, and leave.
constexpr std::array<std::array<std::uint8_t, 9>, 4> pad_setup{
    {{1, 0x43, 0, 1}, {1, 0x44, 0, 1, 3}, {1, 0x4D, 0, 0, 1, 0xFF, 0xFF, 0xFF, 0xFF}, {1, 0x43, 0, 0}}};

/// From -127 to 127. Sticks do not come to rest in the very middle.
std::int32_t stick_travel(std::uint8_t raw) {
    constexpr std::int32_t dead_zone = 28;
    const std::int32_t offset = raw - 128;
    return (offset - std::clamp(offset, -dead_zone, dead_zone)) * pack::Input::full / (127 - dead_zone);
}

std::int8_t to_input_axis(std::int32_t sum) {
    return static_cast<std::int8_t>(std::clamp<std::int32_t>(sum, -pack::Input::full, pack::Input::full));
}

} // namespace

pack::Bindings Pad::default_bindings() {
    using namespace pad_button;
    constexpr pack::Keys keys{Left, Right, Cross, Square, Down, Up, R1, L1, Triangle, Start, Select, Triangle};
    return {keys, keys};
}

std::string_view Pad::name_of(std::uint16_t code) {
    static constexpr std::array<std::string_view, 16> names{"Select",   "L3",     "R3",    "Start", "Up", "Right",
                                                            "Down",     "Left",   "L2",    "R2",    "L1", "R1",
                                                            "Triangle", "Circle", "Cross", "Square"};
    return code < names.size() ? names[code] : "?";
}

void Pad::send_setup() {
    Message message = pad_setup[setup_step_];
    const bool has_answered = exchange(message) >= least_report_bytes;
    const bool can_be_set_up =
        has_answered && (setup_step_ == 0 || message[1] == setup_id); // A digital pad cannot.
    setup_step_ = can_be_set_up ? setup_step_ + 1 : pad_setup.size();
    set_id_.reset();
}

void Pad::poll(game::Rumble rumble) {
    report_ = {1, 0x42, 0, static_cast<std::uint8_t>(rumble.light > 96 ? 1 : 0), rumble.heavy};
    const std::size_t count = exchange(report_);
    if (count < (report_[1] == analogue_id ? report_.size() : least_report_bytes)) {
        report_ = {};
    }
    // Another pad, or this one after a reset, has another id. So has no pad.
    if (set_id_ && (report_[1] != *set_id_ || (report_[1] != 0 && report_[2] != ready_mark))) {
        set_up_again();
    }
    set_id_ = report_[1];
}

shell::Input Pad::read(const pack::Keys& keys, pack::LevelKind kind, game::Rumble rumble) {
    using pack::Action;
    if (setup_step_ < pad_setup.size()) {
        send_setup();
    } else {
        poll(rumble);
    }
    const std::uint32_t held = report_[1] == 0 ? 0 : ~(report_[3] | report_[4] << 8) & 0xFFFF;
    const std::uint32_t fresh = held & ~std::exchange(held_, held);
    const auto stick = [&](StickByte byte) { return report_[1] == analogue_id ? stick_travel(report_[byte]) : 0; };
    const auto press = [held](std::uint32_t code) {
        return code < 16 && (held >> code & 1) != 0 ? pack::Input::full : 0;
    };
    const auto action = [&](pack::Action wanted) { return press(keys[static_cast<std::size_t>(wanted)]); };

    shell::Input input{.device = shell::Device::Pad};
    input.new_key = fresh != 0 ? std::optional<std::uint16_t>(std::bit_width(fresh) - 1) : std::nullopt;
    input.flight.turn = to_input_axis(action(Action::Right) - action(Action::Left) + stick(LeftStickX));
    input.flight.buttons = action(Action::Fire) > 0 ? pack::Input::fire_button : 0;
    input.flight.buttons |= kind == pack::LevelKind::Orbit && action(Action::Tow) > 0 ? pack::Input::tow_button : 0;
    input.flight.thrust = to_input_axis(
        kind == pack::LevelKind::Orbit ? action(Action::Thrust) : action(Action::Faster) - action(Action::Slower));
    input.flight.pitch = to_input_axis(
        kind == pack::LevelKind::Orbit ? 0 : action(Action::Climb) - action(Action::Dive) + stick(LeftStickY));
    input.camera = {.ahead = Scalar::ratio(press(pad_button::R2) - press(pad_button::L2), pack::Input::full),
                    .turn = Angle::degrees(Scalar::ratio(stick(RightStickX), 64)),
                    .tilt = -Angle::degrees(Scalar::ratio(stick(RightStickY), 64))};
    using shell::Button;
    for (const auto& [button, strength] :
         {std::pair<Button, std::int32_t>(Button::Up, press(pad_button::Up) - stick(LeftStickY)),
          {Button::Down, press(pad_button::Down) + stick(LeftStickY)},
          {Button::Left, press(pad_button::Left) - stick(LeftStickX)},
          {Button::Right, press(pad_button::Right) + stick(LeftStickX)},
          {Button::Confirm, press(pad_button::Cross)},
          {Button::Back, press(pad_button::Circle)},
          {Button::Pause, action(Action::Pause)},
          {Button::Restart, action(Action::Restart)},
          {Button::Camera, action(Action::Camera)}}) {
        if (strength > pack::Input::full / 2) {
            input.held.add(button);
        }
    }
    return input;
}

} // namespace orrery::console
