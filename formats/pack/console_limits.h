#pragma once

#include <cstddef>

namespace orrery::pack {

// What the console's program sets aside for drawing. It checks each before it writes, and leaves out what has no
// room.

inline constexpr std::size_t console_shape_capacity = 1'536;
inline constexpr std::size_t console_packet_bytes = 112 * 1'024; ///< For each of two frames.
inline constexpr std::size_t console_layer_bytes = 12 * 1'024;   ///< For each layer that is kept between frames.

} // namespace orrery::pack
