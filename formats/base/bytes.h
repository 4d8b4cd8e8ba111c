#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace orrery {

using ByteView = std::span<const std::uint8_t>;

template <typename T>
ByteView bytes_of(std::span<const T> items) {
    return {reinterpret_cast<const std::uint8_t*>(items.data()), items.size_bytes()};
}

/// Whether `count` items of `item_size` bytes fit at `offset`. The test cannot overflow on a 32-bit machine.
constexpr bool fits(ByteView bytes, std::size_t offset, std::size_t count, std::size_t item_size = 1) {
    return offset <= bytes.size() && count <= (bytes.size() - offset) / item_size;
}

/// Little-endian, at any alignment. The caller has checked the bounds.
constexpr std::uint16_t read_u16(ByteView bytes, std::size_t offset) {
    return static_cast<std::uint16_t>(bytes[offset] | bytes[offset + 1] << 8);
}

constexpr std::uint32_t read_u32(ByteView bytes, std::size_t offset) {
    return read_u16(bytes, offset) | std::uint32_t{read_u16(bytes, offset + 2)} << 16;
}

constexpr std::uint32_t read_big_endian_u32(ByteView bytes, std::size_t offset) {
    std::uint32_t word = 0;
    for (const std::uint8_t byte : bytes.subspan(offset, 4)) {
        word = word << 8 | byte;
    }
    return word;
}

} // namespace orrery
