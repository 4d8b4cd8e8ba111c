#pragma once

#include "formats/media/image.h"
#include "formats/pack/level_data.h"

namespace orrery::art {

/// A built-in ground texture, which repeats.
Image draw_surface(pack::Surface surface);

/// The rough mean colour of each surface, in the order of `pack::Surface`.
inline constexpr std::array<std::uint32_t, pack::surface_count> surface_colours{0xD0BE90, 0x5A8138, 0x7A746B,
                                                                                0xEEF2F8};

} // namespace orrery::art
