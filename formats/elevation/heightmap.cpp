#include "formats/elevation/heightmap.h"

#include "formats/elevation/gap_fill.h"
#include "formats/elevation/readers.h"
#include "formats/io/files.h"
#include "formats/io/real.h"

#include <glm/common.hpp>

namespace orrery {
namespace {

using Units = HeightmapSettings::Units;

std::optional<elevation::Raster> read_raster(ByteView file, const fs::path& name, const HeightmapSettings& settings,
                                             const Reporter& report) {
    const std::string extension = extension_of(name);
    if (elevation::is_tiff_extension(extension)) {
        return elevation::read_geotiff(file, report);
    }
    if (is_raw_extension(extension)) {
        return elevation::read_raw(file, settings, report);
    }
    if (extension == ".hgt") {
        return elevation::read_hgt(file, name.stem().string(), report);
    }
    return extension == ".asc" ? elevation::read_asc(file, report) : elevation::read_png(file, report);
}

/// Whether the cells are tiny, and the grid would lie on the globe. Longitudes may run to 180 or to 360.
bool looks_like_degrees(const elevation::Placement& placement, Size size) {
    constexpr double coarsest_cell_deg = 0.1;
    const glm::dvec2 reach = placement.cell * glm::dvec2(size.width - 2, size.height - 2) / 2.0;
    return std::max(placement.cell.x, placement.cell.y) < coarsest_cell_deg &&
           std::abs(placement.centre.y) + reach.y <= 90 && placement.centre.x - reach.x >= -180 &&
           placement.centre.x + reach.x <= 360;
}

/// Of longitude and of latitude, on the WGS 84 ellipsoid.
glm::dvec2 metres_per_degree(double latitude_deg) {
    const auto harmonic = [latitude_deg](int multiple) {
        return to_double(cosine(to_angle(multiple * latitude_deg)));
    };
    return {111'412.84 * harmonic(1) - 93.5 * harmonic(3), 111'132.92 - 559.82 * harmonic(2) + 1.175 * harmonic(4)};
}

glm::dvec2 cell_size_m(const elevation::Raster& raster, Units wanted) {
    if (!raster.placement) {
        return glm::dvec2(default_sample_spacing_m);
    }
    const elevation::Placement& placement = *raster.placement;
    const Units units = wanted != Units::Automatic ? wanted : placement.units;
    const bool is_in_degrees = units == Units::Degrees ||
                               (units == Units::Automatic && looks_like_degrees(placement, raster.samples.size()));
    return is_in_degrees ? placement.cell * glm::abs(metres_per_degree(placement.centre.y)) : placement.cell;
}

} // namespace

bool elevation::is_usable(std::int64_t width, std::int64_t height, std::size_t other_bytes,
                          const Reporter& report) {
    if (std::max(width, height) > limits::heightmap_side_samples) {
        report.error("the heightmap is {} x {} samples, past the limit of {} a side; crop it or scale it down",
                     width, height, limits::heightmap_side_samples);
        return false;
    }
    if (std::min(width, height) < 2) {
        report.error("the heightmap is {} x {} samples; it needs at least 2 x 2", width, height);
        return false;
    }
    if (other_bytes + static_cast<std::size_t>(width * height) * sizeof(float) > limits::heightmap_memory_bytes) {
        report.error("reading the heightmap would pass the limit of {} GiB of memory; save it with one 16-bit "
                     "channel, or crop it",
                     limits::heightmap_memory_bytes / limits::gibibyte);
        return false;
    }
    return true;
}

void elevation::report_no_data(const Reporter& report) {
    report.error("every cell of the heightmap is marked as having no data; export it again");
}

bool is_heightmap_extension(std::string_view extension) {
    return std::ranges::find(heightmap_extensions, extension) != heightmap_extensions.end();
}

std::optional<Heightmap> decode_heightmap(ByteView file, const std::string& name, const HeightmapSettings& settings,
                                          const Reporter& report) {
    std::optional<elevation::Raster> raster = read_raster(file, name, settings, report);
    if (!raster) {
        return std::nullopt;
    }
    if (!fill_gaps(raster->samples)) {
        elevation::report_no_data(report);
        return std::nullopt;
    }
    const glm::dvec2 size_m =
        cell_size_m(*raster, settings.units) * glm::dvec2(raster->samples.width - 1, raster->samples.height - 1);
    if (!std::isfinite(size_m.x + size_m.y) || std::min(size_m.x, size_m.y) <= 0) {
        report.error("the heightmap's cell size is not a positive number; export it again");
        return std::nullopt;
    }
    const Interval span = raster->white ? Interval{0, *raster->white} : range_of(raster->samples);
    return Heightmap{std::move(raster->samples), size_m, span, !raster->white};
}

Interval range_of(const Grid<float>& samples) {
    const auto [lowest, highest] = std::ranges::minmax_element(samples.cells);
    return {*lowest, *highest};
}

} // namespace orrery
