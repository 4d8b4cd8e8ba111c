#pragma once

#include <cstdint>

/// The sRGB curve without the maths library, whose last bits vary with the processor.
namespace orrery {

/// From 0 to 1.
float srgb_byte_to_linear(std::uint8_t encoded);

/// The exact inverse. Light outside 0 to 1 is clamped.
std::uint8_t linear_to_srgb_byte(float linear);

} // namespace orrery
