#pragma once

#include "formats/base/colour.h"

namespace orrery::game {

/// Half way between two colours, and opaque.
constexpr Rgba mean_of(Rgba one, Rgba other) {
    const auto mean = [](int first, int second) { return static_cast<std::uint8_t>((first + second) / 2); };
    return {mean(one.r, other.r), mean(one.g, other.g), mean(one.b, other.b), UINT8_MAX};
}

} // namespace orrery::game
