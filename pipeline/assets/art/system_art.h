#pragma once

#include "formats/media/image.h"

/// The ship's systems. Each has its own outline and colour, so that they can be told apart when small.
namespace orrery::art {

Image draw_engine_system();
Image draw_shields_system();
Image draw_weapon_system();
Image draw_tank_system();
Image draw_scanner_system();
Image draw_predictor_system();

} // namespace orrery::art
