#include "formats/base/fixed.h"
#include "formats/elevation/readers.h"
#include "formats/io/text.h"

#include <cmath>

namespace orrery::elevation {
namespace {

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

/// 0 if the name does not tell.
double tile_west_edge_deg(const std::string& stem) {
    const std::string name = upper_case(stem);
    const double degrees = name.size() >= 7 ? parse_number(name.substr(4, 3)).value_or(0) : 0;
    return degrees != 0 && name[3] == 'W' ? -degrees : degrees;
}

} // namespace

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
    Raster raster{.samples = Grid<float>(size)};
    raster.description.placement =
        Placement{.centre = {tile_west_edge_deg(stem) + 0.5, south_edge_deg.value_or(0) + 0.5},
                  .per_column = {1.0 / (size.width - 1), 0},
                  .per_row = {0, -1.0 / (size.height - 1)}};
    raster.description.system = CoordinateSystem{.kind = CoordinateSystem::Kind::Geographic};
    for (std::size_t index = 0; index < size.area(); ++index) {
        const auto metres = static_cast<std::int16_t>(__builtin_bswap16(read_u16(file, 2 * index)));
        raster.samples.cells[index] = metres == INT16_MIN ? NAN : static_cast<float>(metres);
    }
    return raster;
}

} // namespace orrery::elevation
