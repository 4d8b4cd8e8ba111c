#pragma once

#include <cstdint>
#include <span>

namespace orrery::console {

/// Sends the bytes to the pad or the memory card in the first slot, and puts its answers in their place. Returns
/// the number of answers. Stops after the second answer, a card's flags, if that has any of `refused_flags`.
std::size_t exchange(std::span<std::uint8_t> bytes, std::uint8_t refused_flags = 0);

/// Leaves the port idle for at least so long.
void rest_port(std::uint32_t cycles);

} // namespace orrery::console
