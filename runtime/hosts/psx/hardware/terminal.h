#pragma once

#include <cstdint>
#include <string_view>

namespace orrery::console {

/// Prints through the BIOS, to an emulator's standard output.
void print(std::string_view text);
void print_number(std::uint32_t number, std::uint32_t base = 10, std::uint32_t least_digits = 1);

/// Prints the cause, shows it on the screen, and stops for good.
[[noreturn]] void fault(std::string_view cause);

} // namespace orrery::console
