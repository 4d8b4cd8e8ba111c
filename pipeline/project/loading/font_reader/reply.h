#pragma once

#include <cstdint>
#include <string_view>

namespace orrery {

/// The text by which a font's width is judged. Its mean advance is held to `widest_mean_advance` lines.
inline constexpr std::u32string_view font_width_sample = U"THE QUICK BROWN FOX JUMPS OVER THE LAZY DOG";
inline constexpr double widest_mean_advance = 0.52;

/// `orrery-font` writes one for each letter that the font has, and after each its cover, a byte a pixel.
struct GlyphReply {
    std::uint32_t code = 0;
    std::int32_t capital_px = 0;
    std::int32_t advance_px = 0;
    std::int32_t left_px = 0;
    std::int32_t top_px = 0;
    std::int32_t width_px = 0;
    std::int32_t height_px = 0;
};

} // namespace orrery
