#include "pipeline/console/vram_layout.h"
#include "tests/compare/comparison.h"

#include <QImageReader>

#include <random>

namespace orrery::bench {
namespace {

std::vector<Size> sprite_sizes(const fs::path& folder) {
    std::vector<Size> sizes;
    for (const fs::path& file : std::set<fs::path>(fs::recursive_directory_iterator(folder), {})) {
        const QSize size =
            QImageReader(file.c_str()).size().boundedTo({psx::page_side_texels, psx::page_side_texels});
        if (!size.isEmpty()) {
            sizes.push_back({size.width(), size.height()});
        }
    }
    return sizes;
}

/// Adds sprites at random, each with a CLUT of its own, and gives the share that is taken when one first has no
/// room.
double percent_at_first_failure(std::span<const Size> sizes, int bits_per_pixel, unsigned seed) {
    double room = psx::vram_width * psx::vram_height;
    for (const psx::VramRect& kept : {frame_buffers, surfaces_pixels, surfaces_clut}) {
        room -= kept.width * kept.height;
    }
    std::mt19937 random(seed);
    std::vector<TextureShape> shapes;
    for (double used = 0;; used += static_cast<double>(shapes.back().halfwords())) {
        shapes.push_back({sizes[random() % sizes.size()], bits_per_pixel});
        if (!place_in_vram(shapes)) {
            return 100 * used / room;
        }
    }
}

std::vector<Row> measure_vram() {
    if (!fs::exists(data_folder() / "sprites")) {
        fmt::print(stderr, "VRAM packing is skipped: it needs ORRERY_TEST_DATA.\n");
        return {};
    }
    std::vector<Row> rows;
    for (const char* const set : {"shooter", "platformer"}) {
        const std::vector<Size> sizes = sprite_sizes(data_folder() / "sprites" / set);
        for (const int bits_per_pixel : {4, 8, 16}) {
            double least = 100;
            for (unsigned seed = 0; seed < 4; ++seed) {
                least = std::min(least, percent_at_first_failure(sizes, bits_per_pixel, seed));
            }
            rows.push_back({fmt::format("VRAM that {}-bit sprites of {} fill", bits_per_pixel, set),
                            fmt::format("{:.0f}%", std::floor(least)), "", "at least 95%", least >= 95});
        }
    }
    return rows;
}

const bool has_vram = register_comparison("vram", measure_vram);

} // namespace

} // namespace orrery::bench
