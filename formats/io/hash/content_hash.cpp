#include "formats/io/hash/content_hash.h"

#include <fmt/format.h>
#include <xxhash.h>
#ifdef __x86_64__
#include <xxh_x86dispatch.h> // The same hashes, with the widest vectors that the processor has.
#endif

#include <fstream>
#include <memory>

namespace orrery {
namespace {

std::string to_hexadecimal(XXH128_hash_t hash) {
    return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

} // namespace

std::string content_hash(ByteView bytes) {
    return to_hexadecimal(XXH3_128bits(bytes.data(), bytes.size()));
}

std::string content_hash_of_file(const std::filesystem::path& path) {
    const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(), XXH3_freeState);
    XXH3_128bits_reset(state.get());
    std::ifstream file(path, std::ios::binary);
    for (std::array<char, 65'536> piece; file;) {
        file.read(piece.data(), piece.size());
        XXH3_128bits_update(state.get(), piece.data(), static_cast<std::size_t>(file.gcount()));
    }
    return file.eof() ? to_hexadecimal(XXH3_128bits_digest(state.get())) : "";
}

} // namespace orrery
