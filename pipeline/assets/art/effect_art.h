#pragma once

#include "formats/media/image.h"

/// Fire, light and vapour.
namespace orrery::art {

inline constexpr Size explosion_grid{4, 3};

/// The nozzle is at the top.
Image draw_flame();
Image draw_shot();
Image draw_enemy_shot();

/// A sheet of `explosion_grid` frames.
Image draw_explosion();
Image draw_glow();

/// A bead at the top of the rim shows the heading.
Image draw_wormhole(int side_px, float phase);

Image draw_cloud(int side_px, float phase);

} // namespace orrery::art
