#pragma once

#include "formats/base/bytes.h"
#include "formats/base/colour.h"

#include <bit>

/// Pixels whose channels are runs of bits in one little-endian number, as in BMP and TGA.
namespace orrery {

/// Reads a little-endian number of up to four bytes.
inline std::uint32_t packed_value(ByteView bytes) {
    std::uint32_t value = 0;
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        value |= std::uint32_t{bytes[index]} << 8 * index;
    }
    return value;
}

class ChannelMask {
public:
    constexpr ChannelMask(std::uint32_t mask = 0)
        : mask_(mask), shift_(std::countl_zero(mask)), bits_(std::popcount(mask)) {}

    bool is_empty() const { return mask_ == 0; }

    /// A narrow channel's bits are repeated, so that its highest value is 255.
    std::uint8_t of(std::uint32_t value, std::uint8_t if_empty) const {
        if (is_empty()) {
            return if_empty;
        }
        std::uint32_t repeated = (value & mask_) << shift_;
        for (int filled = bits_; filled < 8; filled *= 2) {
            repeated |= repeated >> filled;
        }
        return static_cast<std::uint8_t>(repeated >> 24);
    }

private:
    std::uint32_t mask_;
    int shift_;
    int bits_;
};

struct PixelMasks {
    ChannelMask red, green, blue, alpha;

    Rgba colour_of(std::uint32_t value) const {
        return {red.of(value, 0), green.of(value, 0), blue.of(value, 0), alpha.of(value, 255)};
    }
};

inline constexpr PixelMasks rgb555_masks{0x7C00, 0x03E0, 0x001F};
inline constexpr PixelMasks argb1555_masks{0x7C00, 0x03E0, 0x001F, 0x8000};
inline constexpr PixelMasks rgb888_masks{0xFF'0000, 0xFF00, 0xFF};
inline constexpr PixelMasks argb8888_masks{0xFF'0000, 0xFF00, 0xFF, 0xFF00'0000};

} // namespace orrery
