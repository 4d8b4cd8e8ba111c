#pragma once

#include "formats/base/colour.h"

namespace orrery::colours {

inline constexpr Rgba space = Rgba::hex(0x070A16);
inline constexpr Rgba deep_sea = Rgba::hex(0x143C5C);
inline constexpr Rgba panel = Rgba::hex(0x111A30).with_alpha(215);
inline constexpr Rgba text = Rgba::hex(0xEAF2FF);
inline constexpr Rgba label = Rgba::hex(0x9DB2D6);
inline constexpr Rgba goal = Rgba::hex(0x5CF0A4);
inline constexpr Rgba beacon = Rgba::hex(0xFFD45C);
inline constexpr Rgba shields = Rgba::hex(0x5CC8FF);
inline constexpr Rgba fire = Rgba::hex(0xFF9A3C);
inline constexpr Rgba danger = Rgba::hex(0xFF5468);

} // namespace orrery::colours
