#include "formats/elevation/photo.h"
#include "tests/fuzz/harness.h"

#include <cmath>

namespace orrery::fuzz {
namespace {

/// `side_text` stands for the side file with that ending.
void decode_as(ByteView file, const std::string& name, const HeightmapSettings& settings = {},
               std::string_view side_ending = "", ByteView side_text = {}) {
    const auto read_side_file = [&](const std::string& path) {
        const bool is_there = !side_ending.empty() && path.ends_with(side_ending);
        return is_there ? std::optional(Bytes(side_text.begin(), side_text.end())) : std::nullopt;
    };
    const std::optional<Heightmap> map = checked(
        [&](const Reporter& report) { return decode_heightmap(file, name, settings, report, read_side_file); });
    if (map) {
        require(map->samples.cells.size() == map->samples.size().area(), "a heightmap has all its samples");
        require(std::ranges::all_of(map->samples.cells, [](float sample) { return std::isfinite(sample); }),
                "every height is a number");
        require(map->size_m.x > 0 && map->size_m.y > 0 && std::abs(map->heading_deg) <= 45,
                "it has a size and a heading");
    }
}

void decode_as_photo(ByteView input) {
    constexpr int side_px = 16;
    const std::optional<Image> image =
        checked([&](const Reporter& report) { return preview_photo(input, "photo.tif", side_px, report); });
    require(!image || std::max(image->width, image->height) <= side_px, "a photograph is reduced");
}

void decode_as_side_file(ByteView input) {
    const Bytes samples{1, 0, 2, 0, 3, 0, 4, 0};
    decode_as(samples, "map.bil", {}, ".hdr", input);
    decode_as(samples, "map.raw", {}, ".aux.xml", input);
    decode_as(samples, "map.raw", {}, ".wld", input);
    decode_as(to_bytes("ncols 2 nrows 2 cellsize 5 1 2 3 4"), "map.asc", {}, ".prj", input);
}

} // namespace

void heightmaps(ByteView input) {
    const std::string_view text = as_text(input);
    if (text.starts_with("\x89PNG")) {
        decode_as(with_png_checksums_repaired(input), "map.png");
    } else if (text.starts_with("II") || text.starts_with("MM")) {
        decode_as(input, "map.tif");
        decode_as_photo(input);
    } else if (text.starts_with("RIFF")) {
        decode_as(input, "map.webp");
    } else if (text.starts_with("v/1")) {
        decode_as(input, "map.exr");
    } else if (!input.empty()) {
        decode_as_side_file(input);
        decode_as(input, "map.r32");
        decode_as(input, "map.asc");
        decode_as(input, std::string(text.substr(0, 7)) + ".hgt");
        decode_as(input, "map.raw");
        const int choice = input.back();
        decode_as(input, "map.raw", {.raw_width = choice / 4 + 1, .raw_bits = 8 << choice % 3});
    }
}

} // namespace orrery::fuzz
