#include "formats/elevation/heightmap.h"
#include "tests/fuzz/harness.h"

#include <libdeflate.h>

#include <cmath>
#include <cstring>

namespace orrery::fuzz {
namespace {

Bytes with_png_checksums_repaired(ByteView input) {
    constexpr std::size_t framing_bytes = 12; // The length, the type and the checksum.
    Bytes file(input.begin(), input.end());
    for (std::size_t chunk = 8; fits(file, chunk, framing_bytes);) {
        const std::size_t length = __builtin_bswap32(read_u32(file, chunk));
        if (fits(file, chunk, framing_bytes + length)) {
            const std::uint32_t sum = __builtin_bswap32(libdeflate_crc32(0, &file[chunk + 4], 4 + length));
            std::memcpy(&file[chunk + 8 + length], &sum, sizeof(sum));
        }
        chunk += framing_bytes + length;
    }
    return file;
}

void decode_as(ByteView file, const std::string& name, const HeightmapSettings& settings = {}) {
    const std::optional<Heightmap> map =
        checked([&](const Reporter& report) { return decode_heightmap(file, name, settings, report); });
    if (map) {
        require(map->samples.cells.size() == map->samples.size().area(), "a heightmap has all its samples");
        require(std::ranges::all_of(map->samples.cells, [](float sample) { return std::isfinite(sample); }),
                "every height is a number");
    }
}

} // namespace

void heightmaps(ByteView input) {
    const std::string_view text = as_text(input);
    if (text.starts_with("\x89PNG")) {
        decode_as(with_png_checksums_repaired(input), "map.png");
    } else if (text.starts_with("II") || text.starts_with("MM")) {
        decode_as(input, "map.tif");
    } else if (!input.empty()) {
        decode_as(input, "map.asc");
        decode_as(input, std::string(text.substr(0, 7)) + ".hgt");
        decode_as(input, "map.raw");
        const int choice = input.back();
        decode_as(input, "map.raw",
                  {.raw_width = choice / 4 + 1, .raw_bits = 8 << choice % 2, .is_raw_big_endian = choice % 4 >= 2});
    }
}

} // namespace orrery::fuzz
