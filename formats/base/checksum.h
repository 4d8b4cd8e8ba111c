#pragma once

#include "formats/base/bytes.h"

#include <string_view>

namespace orrery {

/// A 32-bit hash with one multiply a word, cheap enough for the console to run on every tick.
/// Pass an earlier result as `seed` to chain blocks. Changing the algorithm breaks every stored replay.
std::uint32_t checksum(ByteView bytes, std::uint32_t seed = 0);

/// 32-bit FNV-1a. Baked data refers to sprites by this hash of their id.
constexpr std::uint32_t name_hash(std::string_view name) {
    std::uint32_t hash = 2'166'136'261U;
    for (const char letter : name) {
        hash = (hash ^ static_cast<std::uint8_t>(letter)) * 16'777'619U;
    }
    return hash;
}

} // namespace orrery
