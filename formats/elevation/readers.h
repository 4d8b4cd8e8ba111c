#pragma once

#include "formats/elevation/heightmap.h"

/// One reader for each format. `decode_heightmap` does what is common to them.
namespace orrery::elevation {

/// Where a grid lies, in its own units.
struct Placement {
    glm::dvec2 cell{};
    glm::dvec2 centre{};
    /// Automatic if it has no coordinate system.
    HeightmapSettings::Units units = HeightmapSettings::Units::Automatic;
};

struct Raster {
    Grid<float> samples;        ///< A cell with no data is NaN.
    std::optional<float> white; ///< Set for an image, whose samples are not metres.
    std::optional<Placement> placement;
};

inline bool is_tiff_extension(std::string_view extension) {
    return extension == ".tif" || extension == ".tiff";
}

std::optional<Raster> read_png(ByteView file, const Reporter& report);
std::optional<Raster> read_raw(ByteView file, const HeightmapSettings& settings, const Reporter& report);
std::optional<Raster> read_hgt(ByteView file, const std::string& stem, const Reporter& report);
std::optional<Raster> read_asc(ByteView file, const Reporter& report);
std::optional<Raster> read_geotiff(ByteView file, const Reporter& report);

/// From its header alone.
std::optional<Size> read_asc_size(ByteView file, const Reporter& report);

/// Checks the limits before any memory is spent. `other_bytes` is what is held beside the samples at the peak.
bool is_usable(std::int64_t width, std::int64_t height, std::size_t other_bytes, const Reporter& report);

void report_no_data(const Reporter& report);

} // namespace orrery::elevation
