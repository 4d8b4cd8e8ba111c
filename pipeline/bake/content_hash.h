#pragma once

#include "formats/io/buffer.h"

namespace orrery {

/// XXH3's 128 bits, as 32 hexadecimal digits.
std::string content_hash(ByteView bytes);

inline constexpr std::size_t content_hash_digits = 32;

} // namespace orrery
