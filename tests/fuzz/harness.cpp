#include "tests/fuzz/harness.h"

#include "formats/base/checksum.h"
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

} // namespace orrery::fuzz
