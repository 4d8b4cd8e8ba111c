#pragma once

#include "formats/media/image.h"

/// Each is a lit sphere that fills its square picture.
namespace orrery::art {

Image draw_rock_planet();
Image draw_ice_planet();
Image draw_lava_planet();
Image draw_gas_planet();
Image draw_ocean_planet();
Image draw_pulsar_planet();

} // namespace orrery::art
