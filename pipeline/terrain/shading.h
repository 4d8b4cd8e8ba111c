#pragma once

#include "pipeline/terrain/relief.h"

namespace orrery {

inline constexpr Rgba deep_sea_colour = Rgba::hex(0x143C5C);

struct Shading {
    double sea_level_m = 0;
    bool shows_water = true; ///< Otherwise the sea bed is bare, for a renderer that draws its own water.
    bool is_lit = true;      ///< By a sun in the north-west, as on a map.
};

/// One colour for each sample: sand, grass, heath, rock and snow, by height and slope.
Image shade_relief(const Relief& relief, const Shading& shading);

} // namespace orrery
