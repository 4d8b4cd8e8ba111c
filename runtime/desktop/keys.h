#pragma once

#include "runtime/shell/host.h"

#include <SDL.h>

/// The codes in the desktop's bindings. A keyboard's are scancodes. A pad's are its buttons, and its triggers.
namespace orrery::desktop {

inline constexpr std::uint16_t left_trigger_code = 64;
inline constexpr std::uint16_t right_trigger_code = 65;
inline constexpr std::size_t pad_code_count = 66;

pack::Bindings default_key_bindings();

/// Keys that also work, for as long as nothing else is bound to them. `no_key` where an action has none.
pack::Bindings spare_key_bindings();
inline constexpr std::uint16_t no_key = UINT16_MAX;

std::string name_of_key(shell::Device device, std::uint16_t code);

} // namespace orrery::desktop
