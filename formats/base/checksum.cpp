#include "formats/base/checksum.h"

namespace orrery {
namespace {

/// One-to-one in `word`, so a change to a single word always changes the result.
constexpr std::uint32_t mix(std::uint32_t hash, std::uint32_t word) {
    const std::uint32_t product = (hash ^ word) * 0x9E37'79B1U;
    return (product ^ (product >> 15)) + 1;
}

} // namespace

std::uint32_t checksum(ByteView bytes, std::uint32_t seed) {
    std::uint32_t hash = seed;
    std::size_t offset = 0;
    for (; offset + 4 <= bytes.size(); offset += 4) {
        hash = mix(hash, read_u32(bytes, offset));
    }
    for (; offset < bytes.size(); ++offset) {
        hash = mix(hash, bytes[offset]);
    }
    return mix(hash, static_cast<std::uint32_t>(bytes.size()));
}

} // namespace orrery
