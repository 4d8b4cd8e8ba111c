#include "runtime/player/keys.h"

#include <fmt/format.h>

#include <vector>

namespace orrery::player {
namespace {

std::string name_of_pad_button(std::uint16_t code) {
    constexpr std::array names{"A",     "B",        "X",          "Y",           "Back",
                               "Guide", "Start",    "Left stick", "Right stick", "LB",
                               "RB",    "D-pad up", "D-pad down", "D-pad left",  "D-pad right"};
    if (code == pad_buttons::left_trigger || code == pad_buttons::right_trigger) {
        return code == pad_buttons::left_trigger ? "LT" : "RT";
    }
    return code < names.size() ? names[code] : fmt::format("Button {}", code + 1);
}

std::string name_of_keyboard_key(std::uint16_t code) {
    struct Range {
        std::size_t first_code;
        std::vector<std::string_view> names;
    };
    constexpr std::string_view letters_and_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890";
    static const std::vector<Range> ranges{
        {keys::enter, {"Return", "Escape", "Backspace", "Tab", "Space"}},
        {45, {"-", "=", "[", "]", "\\", "#", ";", "'", "`", ",", ".", "/", "CapsLock"}},
        {58, {"F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12"}},
        {70, {"PrintScreen", "ScrollLock", "Pause", "Insert", "Home", "PageUp", "Delete", "End", "PageDown"}},
        {keys::right, {"Right", "Left", "Down", "Up"}},
        {83, {"Numlock", "Keypad /", "Keypad *", "Keypad -", "Keypad +", "Keypad Enter"}},
        {89, {"Keypad 1", "Keypad 2", "Keypad 3", "Keypad 4", "Keypad 5", "Keypad 6", "Keypad 7", "Keypad 8"}},
        {97, {"Keypad 9", "Keypad 0", "Keypad ."}},
        {keys::left_ctrl, {"Left Ctrl", "Left Shift", "Left Alt", "Left GUI"}},
        {228, {"Right Ctrl", "Right Shift", "Right Alt", "Right GUI"}}};

    if (code >= keys::letter('A') && code < keys::enter) {
        return std::string(letters_and_digits.substr(code - keys::letter('A'), 1));
    }
    for (const auto& [first_code, names] : ranges) {
        if (code >= first_code && code < first_code + names.size()) {
            return std::string(names[code - first_code]);
        }
    }
    return fmt::format("Key {}", code);
}

} // namespace

pack::Bindings default_key_bindings() {
    using keys::letter;
    return {pack::Keys{keys::left, keys::right, keys::up, keys::space, keys::down, keys::up, letter('W'),
                       letter('S'), letter('C'), letter('P'), letter('R'), keys::down},
            pack::Keys{pad_buttons::left, pad_buttons::right, pad_buttons::right_trigger, pad_buttons::a,
                       pad_buttons::down, pad_buttons::up, pad_buttons::right_trigger, pad_buttons::left_trigger,
                       pad_buttons::x, pad_buttons::start, pad_buttons::back, pad_buttons::x}};
}

pack::Bindings secondary_key_bindings() {
    pack::Bindings bindings;
    auto& [keyboard, pad] = bindings;
    keyboard.fill(no_key);
    pad.fill(no_key);
    keyboard[static_cast<std::size_t>(pack::Action::Left)] = keys::letter('A');
    keyboard[static_cast<std::size_t>(pack::Action::Right)] = keys::letter('D');
    keyboard[static_cast<std::size_t>(pack::Action::Thrust)] = keys::letter('W');
    keyboard[static_cast<std::size_t>(pack::Action::Fire)] = keys::left_ctrl;
    keyboard[static_cast<std::size_t>(pack::Action::Tow)] = keys::letter('S');
    pad[static_cast<std::size_t>(pack::Action::Thrust)] = pad_buttons::up;
    return bindings;
}

std::string name_of_key(shell::Device device, std::uint16_t code) {
    return device == shell::Device::Pad ? name_of_pad_button(code) : name_of_keyboard_key(code);
}

} // namespace orrery::player
