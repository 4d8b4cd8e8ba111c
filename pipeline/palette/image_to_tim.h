#pragma once

#include "formats/psx/tim.h"

namespace orrery {

enum class Dither { None, Ordered, Diffusion };

/// The TIM is not yet placed in VRAM. Black stays solid, and transparent stays transparent (but for 24-bit, which
/// has no transparency).
psx::Tim image_to_tim(const Image& image, int bits_per_pixel, Dither dither);

} // namespace orrery
