#include "tests/fuzz/harness.h"

#include "formats/base/checksum.h"
#include "formats/media/png_chunks.h"
#include "formats/pack/container.h"

#include <cstdlib>
#include <cstring>

namespace orrery::fuzz {

void require(bool is_kept, std::string_view promise) {
    if (!is_kept) {
        fmt::print(stderr, "broken promise: {}\n", promise);
        std::abort();
    }
}

void touch(ByteView bytes) {
    [[maybe_unused]] const volatile std::uint32_t sum = checksum(bytes);
}

void touch(std::string_view text) {
    touch(bytes_of<char>(text));
}

void reseal(std::span<std::uint8_t> file) {
    if (file.size() >= sizeof(pack::Header)) {
        const std::uint32_t sum = checksum(file.subspan(sizeof(pack::Header)));
        std::memcpy(&file[offsetof(pack::Header, checksum)], &sum, sizeof(sum));
    }
}

Bytes with_png_checksums_repaired(ByteView input) {
    ByteView rest = png_chunk_bytes(input);
    Bytes file = to_bytes(as_text(input.first(input.size() - rest.size())));
    while (const std::optional<PngChunk> chunk = take_png_chunk(rest)) {
        append_png_chunk(file, chunk->type, chunk->data);
    }
    append(file, rest);
    return file;
}

} // namespace orrery::fuzz
