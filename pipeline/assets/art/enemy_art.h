#pragma once

#include "formats/media/image.h"

/// Enemies in red and gunmetal, facing up.
namespace orrery::art {

Image draw_turret();
Image draw_patrol();
Image draw_chaser();
Image draw_orbiter();
Image draw_mine();
Image draw_boss();
Image draw_boss_gun();
Image draw_boss_node();

} // namespace orrery::art
