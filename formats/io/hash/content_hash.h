#pragma once

#include "formats/io/buffer.h"

#include <filesystem>

namespace orrery {

/// XXH3's 128 bits, as 32 hexadecimal digits.
std::string content_hash(ByteView bytes);

/// The same hash of a file, which is read a piece at a time. Empty if the file cannot be read.
std::string content_hash_of_file(const std::filesystem::path& path);

inline constexpr std::size_t content_hash_digits = 32;

} // namespace orrery
