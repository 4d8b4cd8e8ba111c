#pragma once

#include "formats/base/fixed.h"

namespace orrery {

/// Spreads the bits of `value`, so that neighbouring values give unrelated results.
constexpr std::uint32_t scramble(std::uint32_t value) {
    value = (value ^ (value >> 16)) * 0x85EB'CA6BU;
    value = (value ^ (value >> 13)) * 0xC2B2'AE35U;
    return value ^ (value >> 16);
}

/// A small generator that gives the same numbers on every target. Any seed will do.
struct Random {
    std::uint32_t state = 0;

    constexpr std::uint32_t next() { return scramble(state += 0x9E37'79B9U); }

    /// From -1 up to 1.
    constexpr Scalar next_signed() { return {static_cast<std::int32_t>(next()) >> 15}; }
};

} // namespace orrery
