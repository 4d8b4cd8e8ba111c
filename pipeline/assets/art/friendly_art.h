#pragma once

#include "formats/media/image.h"

/// The player's ship, and what it flies to and gathers.
namespace orrery::art {

Image draw_ship();
Image draw_beacon();
Image draw_gate();
Image draw_credits();

/// A shell with room for a system's picture at 60% of its size.
Image draw_capsule();

} // namespace orrery::art
