#include "formats/base/fixed.h"
#include "formats/elevation/readers.h"
#include "formats/io/text.h"

#include <cmath>

namespace orrery::elevation {
namespace {

std::uint16_t word_at(ByteView file, std::size_t index, bool is_big_endian) {
    const std::uint16_t word = read_u16(file, 2 * index);
    return is_big_endian ? __builtin_bswap16(word) : word;
}

/// `N44W072` has its south edge at 44 degrees north.
std::optional<double> tile_south_edge_deg(const std::string& stem) {
    const std::string name = lower_case(stem);
    const std::optional<double> degrees =
        name.size() >= 7 && (name[3] == 'e' || name[3] == 'w') ? parse_number(name.substr(1, 2)) : std::nullopt;
    if (!degrees || (name[0] != 'n' && name[0] != 's')) {
        return std::nullopt;
    }
    return name[0] == 'n' ? *degrees : -*degrees;
}

} // namespace

std::optional<Raster> read_raw(ByteView file, const HeightmapSettings& settings, const Reporter& report) {
    const std::int64_t sample_bytes = settings.raw_bits / 8;
    const std::int64_t count = std::ssize(file) / sample_bytes;
    const std::int64_t width =
        std::max<std::int64_t>(1, settings.raw_width.value_or(square_root(static_cast<std::uint64_t>(count))));
    const std::int64_t height = settings.raw_width ? count / width : width;
    if (width * height * sample_bytes != std::ssize(file)) {
        report.error("a RAW file does not say its shape, and {} bytes are not {} of {}-bit samples; give its "
                     "'width', and 'bits' if they are not {}, "
                     "under 'assets' in orrery.yaml, or as --width and --bits",
                     file.size(), settings.raw_width ? fmt::format("whole rows, {} wide,", width) : "a square",
                     settings.raw_bits, settings.raw_bits);
        return std::nullopt;
    }
    if (!is_usable(width, height, file.size(), report)) {
        return std::nullopt;
    }
    Raster raster{.samples = Grid<float>({static_cast<int>(width), static_cast<int>(height)}),
                  .white = sample_bytes == 1 ? 255 : 65'535};
    for (std::size_t index = 0; index < raster.samples.cells.size(); ++index) {
        raster.samples.cells[index] =
            sample_bytes == 1 ? file[index] : word_at(file, index, settings.is_raw_big_endian);
    }
    return raster;
}

std::optional<Raster> read_hgt(ByteView file, const std::string& stem, const Reporter& report) {
    constexpr Size far_north_tile{1'801, 3'601}; // Past 50 degrees, some tiles have half as many columns.
    const auto side = static_cast<int>(square_root(file.size() / 2));
    const Size size = file.size() == 2 * far_north_tile.area() ? far_north_tile : Size{side, side};
    if (file.size() != 2 * size.area()) {
        report.error(
            "an SRTM tile is a square of 16-bit samples, and {} bytes are not; it is cut short, or still zipped",
            file.size());
        return std::nullopt;
    }
    if (!is_usable(size.width, size.height, file.size(), report)) {
        return std::nullopt;
    }
    const std::optional<double> south_edge_deg = tile_south_edge_deg(stem);
    if (!south_edge_deg) {
        report.warning("only its name gives an SRTM tile's latitude, so this one is taken to be at the equator; "
                       "start the name with, say, N44W072");
    }
    Raster raster{.samples = Grid<float>(size),
                  .placement = Placement{1.0 / glm::dvec2(size.width - 1, size.height - 1),
                                         {0, south_edge_deg.value_or(0) + 0.5},
                                         HeightmapSettings::Units::Degrees}};
    for (std::size_t index = 0; index < size.area(); ++index) {
        const auto metres = static_cast<std::int16_t>(word_at(file, index, /*is_big_endian=*/true));
        raster.samples.cells[index] = metres == INT16_MIN ? NAN : static_cast<float>(metres);
    }
    return raster;
}

} // namespace orrery::elevation
