#pragma once

#include "formats/psx/vram.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <array>

namespace orrery::quantise {

/// A texel is a pixel whose alpha is one of the three things that the console can do with it.
inline constexpr std::uint8_t clear_alpha = 0;
inline constexpr std::uint8_t blended_alpha = 128;
inline constexpr std::uint8_t solid_alpha = 255;

/// A console colour, laid out as a `psx::Colour`, except that 0 is solid black and the top bit only ever means
/// blended.
using Shade = std::uint16_t;

inline constexpr Shade blended_bit = 0x8000;
inline constexpr std::size_t shade_count = 0x1'0000;

/// Red, green and blue from 0 to 255, and a fourth coordinate that keeps blended colours far from solid ones.
using Point = glm::vec4;

inline constexpr float blended_coordinate = 16'384;

inline constexpr std::array<std::uint8_t, 256> narrowed = [] {
    std::array<std::uint8_t, 256> table{};
    for (std::size_t value = 0; value < table.size(); ++value) {
        table[value] = static_cast<std::uint8_t>(psx::narrow_channel(static_cast<int>(value)));
    }
    return table;
}();

constexpr Shade shade_of(Rgba texel) {
    return static_cast<Shade>(narrowed[texel.r] | narrowed[texel.g] << 5 | narrowed[texel.b] << 10 |
                              (texel.a == blended_alpha ? blended_bit : 0));
}

constexpr Rgba texel_of(Shade shade) {
    return {psx::widen_channel(shade & 31), psx::widen_channel(shade >> 5 & 31),
            psx::widen_channel(shade >> 10 & 31), shade >= blended_bit ? blended_alpha : solid_alpha};
}

inline Point point_of(Rgba texel) {
    return {texel.r, texel.g, texel.b, texel.a == blended_alpha ? blended_coordinate : 0};
}

inline Point point_of(Shade shade) {
    return point_of(texel_of(shade));
}

inline Shade nearest_shade(Point point) {
    // Levels are 8 or 9 apart, so a rounded channel can fall on the wrong side of the middle.
    const auto level = [](float channel) {
        const int below =
            std::min<int>(30, narrowed[static_cast<std::size_t>(std::clamp(channel - 4, 0.0F, 255.0F))]);
        const int twice_the_middle = psx::widen_channel(below) + psx::widen_channel(below + 1);
        return 2 * channel > static_cast<float>(twice_the_middle) ? below + 1 : below;
    };
    return static_cast<Shade>(level(point.r) | level(point.g) << 5 | level(point.b) << 10 |
                              (point.w > blended_coordinate / 2 ? blended_bit : 0));
}

inline float squared_distance(Point from, Point to) {
    const Point squares = (to - from) * (to - from);
    return (squares.r + squares.b) + (squares.g + squares.w);
}

} // namespace orrery::quantise
