#pragma once

#include "pipeline/assets/palette/histogram.h"

namespace orrery::quantise {

/// Picks `count` shades, not always distinct, that show the texels with little squared error. More than `count`
/// must be in use. Solid and blended texels each get at least one. The effort grows with the number of texels.
std::vector<Shade> choose_shades(std::span<const Image> texels, std::span<const Shade> in_use, std::size_t count);

} // namespace orrery::quantise
