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

using PadMessage = std::array<std::uint8_t, 9>;

/// Places in a report.
enum StickByte : std::size_t { RightStickX = 5, RightStickY, LeftStickX, LeftStickY };

/// Enter the setup, turn the sticks on, assign the motors, and leave. A digital pad ignores them.
constexpr std::array<PadMessage, 4> pad_setup{
    {{1, 0x43, 0, 1}, {1, 0x44, 0, 1, 2}, {1, 0x4D, 0, 0, 1, 0xFF, 0xFF, 0xFF, 0xFF}, {1, 0x43, 0, 0}}};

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

void Pad::configure() {
    PadMessage message = pad_setup[setup_step_++];
    exchange(message);
}

shell::Input Pad::read(const pack::Keys& keys, pack::LevelKind kind, game::Rumble rumble) {
    using pack::Action;
    constexpr std::uint8_t analogue_id = 0x73;
    if (setup_step_ < pad_setup.size()) {
        configure();
        return {.device = shell::Device::Pad};
    }
    PadMessage report{1, 0x42, 0, static_cast<std::uint8_t>(rumble.light > 96 ? 1 : 0), rumble.heavy};
    const std::size_t count = exchange(report);
    setup_step_ = count < 5 ? 0 : setup_step_; // A pad that is plugged in later is set up again.
    const std::uint32_t held = count < 5 ? 0 : ~(report[3] | report[4] << 8) & 0xFFFF;
    const std::uint32_t fresh = held & ~std::exchange(held_, held);
    const auto stick = [&](StickByte byte) {
        return count == report.size() && report[1] == analogue_id ? stick_travel(report[byte]) : 0;
    };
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
