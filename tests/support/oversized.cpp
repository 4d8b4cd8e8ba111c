#include "tests/support/oversized.h"

#include "tests/support/testing.h"

#include <QByteArray>

#include <libdeflate.h>

#include <fstream>

namespace orrery::test {
namespace {

constexpr std::uint32_t past_heightmap_side = limits::heightmap_side_samples + 1;

std::string little_endian(std::initializer_list<std::uint32_t> words) {
    return std::string(as_text(bytes_of<std::uint32_t>(words)));
}

std::string big_endian(std::size_t word) {
    return little_endian({__builtin_bswap32(static_cast<std::uint32_t>(word))});
}

/// 16-bit grey.
std::string png_that_says(std::uint32_t side, const std::string& deflated) {
    const auto chunk = [](const std::string& body) {
        return big_endian(body.size() - 4) + body + big_endian(libdeflate_crc32(0, body.data(), body.size()));
    };
    return "\x89PNG\r\n\x1A\n" + chunk("IHDR" + big_endian(side) + big_endian(side) + little_endian({16}) + '\0') +
           chunk("IDAT" + deflated) + chunk("IEND");
}

std::string deflated_zeros(std::size_t mebibytes) {
    constexpr int length_bytes = 4; // Qt puts them before the stream.
    return qCompress(QByteArray(static_cast<qsizetype>(mebibytes * limits::mebibyte), 0), 1)
        .mid(length_bytes)
        .toStdString();
}

/// Of floats, in one tile.
std::string tiff_that_says(std::uint32_t side, std::uint32_t tile_side) {
    const std::vector<std::pair<std::uint32_t, std::uint32_t>> tags{
        {256, side},      {257, side},      {258, 32}, {259, 8},  {262, 1},
        {322, tile_side}, {323, tile_side}, {324, 8},  {325, 50}, {339, 3}};
    constexpr std::uint32_t long_type = 4 << 16;
    std::string file = little_endian({0x2A4949, 8}) + static_cast<char>(tags.size()) + '\0';
    for (const auto& [tag, value] : tags) {
        file += little_endian({tag | long_type, 1, value});
    }
    return file + little_endian({0});
}

std::string level_that_has(const std::string& more) {
    return "format: 1\nkind: orbit\nsize: [2048, 2048]\n" + more;
}

std::string doubling_aliases() {
    std::string text = "custom:\n  - &a0 [x, x]\n";
    for (int step = 1; step < 50; ++step) {
        text += fmt::format("  - &a{0} [*a{1}, *a{1}]\n", step, step - 1);
    }
    return level_that_has(text);
}

std::string planets(std::size_t count, std::string_view more) {
    std::string text = "objects:\n";
    for (std::size_t index = 0; index < count; ++index) {
        text += fmt::format("- {{id: p{}, type: planet, at: [9, 9]{}}}\n", index, more);
    }
    return level_that_has(text);
}

/// Two primitives, each within the limit.
std::string gltf_of_six_million_triangles() {
    return R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}, {"attributes": {"POSITION": 0}}]}],
        "accessors": [{"componentType": 5126, "count": 9000000, "type": "VEC3"}]})";
}

} // namespace

void Oversized::write_project(const fs::path& folder) const {
    fs::create_directories((folder / path).parent_path());
    std::ofstream(folder / "orrery.yaml") << "format: 1\nname: A\npsx: {engine: own}\n";
    std::ofstream(folder / path, std::ios::binary) << start();
    if (bytes > 0) {
        fs::resize_file(folder / path, bytes);
    }
}

std::vector<Oversized> oversized_files() {
    constexpr std::uintmax_t large = 1'000 * limits::mebibyte;
    constexpr std::uint32_t past_triangles = limits::model_triangles + 1;
    const auto just = [](const std::string& text) { return [text] { return text; }; };
    const std::string beacon = "{id: a, type: beacon, at: [9, 9]}";
    return {
        {"levels/long.yaml", just("#"), "limit of 32 MiB", limits::yaml_bytes + 1},
        {"levels/deep.yaml", [] { return level_that_has("custom: " + repeated("[", 30'000'000)); },
         "limit of 64 levels"},
        {"levels/values.yaml", [] { return level_that_has("custom: [" + repeated("1,", 15'000'000) + "]"); },
         "limit of 2000000 values"},
        {"levels/aliases.yaml", doubling_aliases, "limit of 32 MiB"},
        {"levels/objects.yaml",
         [=] { return level_that_has("objects:\n" + repeated("- " + beacon + '\n', 800'000)); },
         "limit of 100000 objects"},
        {"levels/objects-as-json.yaml", [=] { return "{objects: [" + repeated(beacon + ',', 800'000) + "]}"; },
         "limit of 100000 objects"},
        {"levels/fixed.yaml", [] { return planets(limits::fixed_planets + 1, ""); }, "limit of 65535 fixed"},
        {"levels/moving.yaml", [] { return planets(17, ", centre: [500, 500], period: 9"); }, "limit of 16 moving"},
        {"levels/orbit.yaml", just("format: 1\nkind: orbit\nsize: [32769, 9]"), "limits of 1 to 32768 px"},
        {"levels/surface.yaml", just("format: 1\nkind: surface\nsize: [200001, 9]"), "limits of 1 to 200000 m"},
        {"sprites/wide.png", just(png_that_says(8'193, "")), "limit of 8192 a side", large},
        {"sprites/hollow.png", just(png_that_says(8'192, "")), "damaged"},
        {"sprites/hollow.tga", just(little_endian({0x0A0000, 0, 0, 0x2000'2000, 32})), "damaged"},
        {"sprites/overfull.png", [] { return png_that_says(8, deflated_zeros(80)); }, "damaged"},
        {"terrain/overfull.png", [] { return png_that_says(8, deflated_zeros(80)); }, "damaged"},
        {"terrain/hollow.png", just(png_that_says(limits::heightmap_side_samples, "")), "damaged"},
        {"terrain/wide.png", just(png_that_says(past_heightmap_side, "")), "limit of 16385", large},
        {"terrain/wide.raw", just(""), "limit of 16385",
         std::uintmax_t{2} * past_heightmap_side * past_heightmap_side},
        {"terrain/wide.tif", just(tiff_that_says(past_heightmap_side, 4'096)), "limit of 16385", large},
        {"terrain/wide.asc", just("ncols 16386\nnrows 16386\ncellsize 1\n0"), "limit of 16385", large},
        {"terrain/hollow.asc", just("ncols 16385\nnrows 16385\ncellsize 1\n0"), "the header promises"},
        {"terrain/tile.tif", just(tiff_that_says(16, 16'384)), "smaller tiles"},
        {"models/many.obj", [] { return "v 0 0 0\nv 1 0 0\nv 0 1 0\n" + repeated("f 1 2 3\n", past_triangles); },
         "limit of 5000000"},
        {"models/many.stl", just(std::string(80, ' ') + little_endian({past_triangles})), "limit of 5000000",
         84 + std::uintmax_t{50} * past_triangles},
        {"models/many.gltf", gltf_of_six_million_triangles, "limit of 5000000"},
        {"models/hollow.off", just("OFF\n20000000 20000000 0\n0 0 0\n"), "the header promises"},
        {"models/hollow.ply",
         just("ply\nformat ascii 1.0\nelement vertex 100000000\nproperty float x\nend_header\n0\n"),
         "the header promises"},
    };
}

} // namespace orrery::test
