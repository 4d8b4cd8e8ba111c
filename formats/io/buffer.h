#pragma once

#include "formats/base/bytes.h"

#include <string>
#include <vector>

namespace orrery {

using Bytes = std::vector<std::uint8_t>;

/// A file that is yet to be written.
struct Output {
    std::string path;
    Bytes bytes;
};

inline Bytes to_bytes(std::string_view text) {
    return {text.begin(), text.end()};
}

inline std::string_view as_text(ByteView bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// Appends the low 16 bits, little-endian.
inline void append_u16(Bytes& bytes, int value) {
    bytes.push_back(static_cast<std::uint8_t>(value));
    bytes.push_back(static_cast<std::uint8_t>(value >> 8));
}

inline void append_u32(Bytes& bytes, std::size_t value) {
    append_u16(bytes, static_cast<int>(value & 0xFFFF));
    append_u16(bytes, static_cast<int>(value >> 16 & 0xFFFF));
}

inline void append_big_endian_u32(Bytes& bytes, std::size_t value) {
    for (const int shift : {24, 16, 8, 0}) {
        bytes.push_back(static_cast<std::uint8_t>(value >> shift));
    }
}

inline void append(Bytes& bytes, ByteView more) {
    bytes.insert(bytes.end(), more.begin(), more.end());
}

inline void pad_to_word(Bytes& bytes) {
    bytes.resize((bytes.size() + 3) / 4 * 4);
}

} // namespace orrery
