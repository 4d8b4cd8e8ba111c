#include "formats/base/checksum.h"

#include "formats/base/checksum_inverse.h"

namespace orrery {
namespace {

/// One-to-one in `word`, so a change to a single word always changes the result.
constexpr std::uint32_t mix(std::uint32_t hash, std::uint32_t word) {
    const std::uint32_t product = (hash ^ word) * 0x9E37'79B1U;
    return (product ^ (product >> 15)) + 1;
}

/// Gives `hash ^ word` from their mix.
constexpr std::uint32_t unmix(std::uint32_t mixed) {
    const std::uint32_t folded = mixed - 1;
    return (folded ^ (folded >> 15) ^ (folded >> 30)) * 0x0E8B'2F51U;
}
static_assert(unmix(mix(0xDEAD'BEEFU, 0)) == 0xDEAD'BEEFU);

/// The hash before the word at `offset`, from the checksum's result.
std::uint32_t hash_before(ByteView bytes, std::size_t offset, std::uint32_t result) {
    std::uint32_t hash = unmix(result) ^ static_cast<std::uint32_t>(bytes.size());
    std::size_t end = bytes.size();
    for (; end % 4 != 0; --end) {
        hash = unmix(hash) ^ bytes[end - 1];
    }
    for (; end > offset; end -= 4) {
        hash = unmix(hash) ^ read_u32(bytes, end - 4);
    }
    return hash;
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

std::uint32_t seed_for_checksum(ByteView bytes, std::uint32_t result) {
    return hash_before(bytes, 0, result);
}

std::uint32_t word_for_checksum(ByteView bytes, std::size_t offset, std::uint32_t result) {
    std::uint32_t hash = 0;
    for (std::size_t before = 0; before < offset; before += 4) {
        hash = mix(hash, read_u32(bytes, before));
    }
    return unmix(hash_before(bytes, offset + 4, result)) ^ hash;
}

} // namespace orrery
