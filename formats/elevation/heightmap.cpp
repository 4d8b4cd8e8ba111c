#include "formats/elevation/heightmap.h"

#include "formats/elevation/gap_fill.h"
#include "formats/elevation/heights.h"
#include "formats/elevation/placing.h"
#include "formats/io/files.h"

namespace orrery {
namespace {

std::optional<elevation::Raster> read_raster(ByteView file, const fs::path& path,
                                             const elevation::SideFiles& beside, const HeightmapSettings& settings,
                                             const Reporter& report) {
    const std::string extension = extension_of(path);
    if (elevation::is_tiff_extension(extension)) {
        return elevation::read_geotiff(file, settings.encoding, report);
    }
    if (is_raw_extension(extension)) {
        return elevation::read_raw(file, extension, beside.raw_header(), settings, report);
    }
    if (extension == ".hgt") {
        return elevation::read_hgt(file, to_text(path.stem()), report);
    }
    if (extension == ".exr") {
        return elevation::read_exr(file, report);
    }
    return extension == ".asc" ? elevation::read_asc(file, report)
                               : elevation::read_picture(file, settings.encoding, report);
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

std::string elevation::setting_advice(std::string_view key) {
    std::string option(key);
    std::ranges::replace(option, '_', '-');
    return fmt::format("give its '{}' under 'assets' in orrery.yaml, or as --{}", key, option);
}

bool is_heightmap_extension(std::string_view extension) {
    return std::ranges::find(heightmap_extensions, extension) != heightmap_extensions.end();
}

std::optional<Heightmap> decode_heightmap(ByteView file, const std::string& path, const HeightmapSettings& settings,
                                          const Reporter& report, const SideFileReader& read_side_file) {
    const elevation::SideFiles beside(path, read_side_file);
    std::optional<elevation::Raster> raster = read_raster(file, path, beside, settings, report);
    if (!raster) {
        return std::nullopt;
    }
    const std::optional<elevation::CoordinateSystem> embedded_system = raster->description.system;
    beside.add_to(raster->description, raster->samples.size(), report);
    elevation::mark_voids(*raster, settings.no_data, report);
    if (!fill_gaps(raster->samples)) {
        elevation::report_no_data(report);
        return std::nullopt;
    }
    const bool is_tiff = elevation::is_tiff_extension(extension_of(path));
    std::optional<Heightmap> heightmap = elevation::with_heights(*raster, settings.height_units, is_tiff, report);
    elevation::Description& description = raster->description;
    if (settings.units != HeightmapSettings::Units::Automatic) {
        description.system = elevation::system_in(settings.units, embedded_system);
    }
    return heightmap && elevation::place(*heightmap, description, report) ? std::move(heightmap) : std::nullopt;
}

Interval range_of(const Grid<float>& samples) {
    const auto [lowest, highest] = std::ranges::minmax_element(samples.cells);
    return {*lowest, *highest};
}

} // namespace orrery
