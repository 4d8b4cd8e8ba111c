#pragma once

#include "formats/base/bytes.h"

/// Each step of `checksum` is one-to-one, so it can be run backwards.
namespace orrery {

/// The seed for which `checksum(bytes, seed)` is `result`.
std::uint32_t seed_for_checksum(ByteView bytes, std::uint32_t result);

/// The word that would have to be at `offset`, a multiple of 4, for `checksum(bytes)` to be `result`.
std::uint32_t word_for_checksum(ByteView bytes, std::size_t offset, std::uint32_t result);

} // namespace orrery
