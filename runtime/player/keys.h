#pragma once

#include "runtime/shell/host.h"

#include <string>

/// The codes of keys and buttons. Saved games hold them in their bindings, so none may ever change.
namespace orrery::player {

/// A key's code is its usage id on the USB HID keyboard page, which gives its place whatever the layout.
namespace keys {

/// The key that has this capital letter in the US layout.
constexpr std::uint16_t letter(char capital) {
    return static_cast<std::uint16_t>(4 + capital - 'A');
}

inline constexpr std::uint16_t enter = 40;
inline constexpr std::uint16_t escape = 41;
inline constexpr std::uint16_t backspace = 42;
inline constexpr std::uint16_t tab = 43;
inline constexpr std::uint16_t space = 44;
inline constexpr std::uint16_t f8 = 65;
inline constexpr std::uint16_t f11 = 68;
inline constexpr std::uint16_t right = 79;
inline constexpr std::uint16_t left = 80;
inline constexpr std::uint16_t down = 81;
inline constexpr std::uint16_t up = 82;
inline constexpr std::uint16_t keypad_enter = 88;
inline constexpr std::uint16_t left_ctrl = 224;
inline constexpr std::size_t count = 512;

} // namespace keys

/// A gamepad's buttons, as an Xbox pad names them.
namespace pad_buttons {

inline constexpr std::uint16_t a = 0;
inline constexpr std::uint16_t b = 1;
inline constexpr std::uint16_t x = 2;
inline constexpr std::uint16_t y = 3;
inline constexpr std::uint16_t back = 4;
inline constexpr std::uint16_t start = 6;
inline constexpr std::uint16_t left_shoulder = 9;
inline constexpr std::uint16_t right_shoulder = 10;
inline constexpr std::uint16_t up = 11;
inline constexpr std::uint16_t down = 12;
inline constexpr std::uint16_t left = 13;
inline constexpr std::uint16_t right = 14;

// A trigger can be bound like a button, though a host reports it as an axis.
inline constexpr std::uint16_t left_trigger = 64;
inline constexpr std::uint16_t right_trigger = 65;
inline constexpr std::size_t count = 66;

} // namespace pad_buttons

pack::Bindings default_key_bindings();

/// Keys that also work, for as long as nothing else is bound to them. `no_key` where an action has none.
pack::Bindings secondary_key_bindings();
inline constexpr std::uint16_t no_key = UINT16_MAX;

/// A keyboard's keys have their names in the US layout, and one that a plain keyboard lacks goes by its number.
std::string name_of_key(shell::Device device, std::uint16_t code);

} // namespace orrery::player
