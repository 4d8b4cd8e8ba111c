#include "runtime/hosts/psx/program/card_title.h"

#include <algorithm>

namespace orrery::console {
namespace {

/// The card manager shows only Shift JIS's wide letters.
std::uint32_t wide_letter(char letter) {
    if (letter >= '0' && letter <= '9') {
        return 0x824F + (letter - '0');
    }
    if (letter >= 'A' && letter <= 'Z') {
        return 0x8260 + (letter - 'A');
    }
    return letter >= 'a' && letter <= 'z' ? 0x8281 + (letter - 'a') : 0x8140;
}

} // namespace

CardFrame card_title(std::string_view title, std::uint32_t block_count) {
    constexpr std::size_t most_letters = 31;
    constexpr std::array<std::uint8_t, 8> palette{0x41, 0x0C, 0xCB, 0x45, 0x5F, 0x2F, 0x2B, 0x7F};
    CardFrame heading{'S', 'C', 0x11, static_cast<std::uint8_t>(block_count)};
    for (std::size_t index = 0; index < std::min(title.size(), most_letters); ++index) {
        heading[4 + 2 * index] = static_cast<std::uint8_t>(wide_letter(title[index]) >> 8);
        heading[5 + 2 * index] = static_cast<std::uint8_t>(wide_letter(title[index]));
    }
    std::ranges::copy(palette, &heading[0x60]);
    return heading;
}

/// A planet in its orbit round a sun, 16 px a side, with four bits to a pixel.
CardFrame card_icon() {
    CardFrame icon{};
    for (std::int32_t pixel = 0; pixel < 256; ++pixel) {
        const auto squared = [pixel](std::int32_t x, std::int32_t y) {
            return (2 * (pixel % 16) - x) * (2 * (pixel % 16) - x) +
                   (2 * (pixel / 16) - y) * (2 * (pixel / 16) - y);
        };
        const bool is_orbit = squared(15, 15) > 130 && squared(15, 15) < 185;
        const std::int32_t colour = squared(24, 6) < 20 ? 3 : squared(15, 15) < 40 ? 2 : is_orbit ? 1 : 0;
        icon[pixel / 2] |= colour << pixel % 2 * 4;
    }
    return icon;
}

} // namespace orrery::console
