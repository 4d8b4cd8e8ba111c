#pragma once

#include <cstdint>
#include <span>

namespace orrery::console {

/// Sends the bytes to the pad or the memory card in the first slot, and puts its answers in their place. Returns
/// how many it answered.
std::size_t exchange(std::span<std::uint8_t> bytes);

} // namespace orrery::console
