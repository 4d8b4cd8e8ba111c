#pragma once

#include "formats/elevation/description.h"
#include "formats/elevation/heightmap.h"

/// One reader for each format. `decode_heightmap` does what is common to them.
namespace orrery::elevation {

struct Raster {
    Grid<float> samples; ///< A cell with no data may be NaN.
    /// Set for an image of whole numbers, whose samples are not heights.
    std::optional<float> white;
    bool has_floats = false; ///< Floats with no place on the Earth may also be an image.
    Description description;
};

inline bool is_tiff_extension(std::string_view extension) {
    return extension == ".tif" || extension == ".tiff";
}

/// A PNG or a WebP.
std::optional<Raster> read_picture(ByteView file, HeightmapSettings::Encoding encoding, const Reporter& report);
std::optional<Raster> read_raw(ByteView file, std::string_view extension,
                               const std::optional<std::string>& header_text, const HeightmapSettings& settings,
                               const Reporter& report);
std::optional<Raster> read_hgt(ByteView file, const std::string& stem, const Reporter& report);
std::optional<Raster> read_asc(ByteView file, const Reporter& report);
std::optional<Raster> read_geotiff(ByteView file, HeightmapSettings::Encoding encoding, const Reporter& report);
std::optional<Raster> read_exr(ByteView file, const Reporter& report);

/// Reads only the header.
std::optional<Size> read_asc_size(ByteView file, const Reporter& report);
bool check_exr_header(ByteView file, const Reporter& report);

/// Checks the limits before any memory is spent. `other_bytes` is what is held beside the samples at the peak.
bool is_usable(std::int64_t width, std::int64_t height, std::size_t other_bytes, const Reporter& report);

void report_no_data(const Reporter& report);

/// The end of a message: how to give the setting that has this key in an asset rule.
std::string setting_advice(std::string_view key);

} // namespace orrery::elevation
