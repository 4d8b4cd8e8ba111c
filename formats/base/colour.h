#pragma once

#include <cstdint>

namespace orrery {

/// sRGB with straight alpha, in the byte order of a PNG row.
struct Rgba {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 0;

    static constexpr Rgba hex(std::uint32_t rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
                static_cast<std::uint8_t>(rgb), 255};
    }

    constexpr Rgba with_alpha(std::int32_t alpha) const { return {r, g, b, static_cast<std::uint8_t>(alpha)}; }

    constexpr bool operator==(const Rgba&) const = default;
};

} // namespace orrery
