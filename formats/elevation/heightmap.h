#pragma once

#include "formats/elevation/coordinate_system.h"
#include "formats/elevation/side_files.h"
#include "formats/media/image.h"

#include <glm/vec2.hpp>

namespace orrery {

struct Interval {
    double low = 0;
    double high = 0;
};

/// Where an image's black and white lie, unless a level says otherwise.
inline constexpr Interval default_image_heights_m{0, 1'000};

/// Samples in metres, or else as an image holds them, with the first row to the north and no gaps.
struct Heightmap {
    Grid<float> samples;
    glm::dvec2 size_m{}; ///< On the ground, from the first sample to the last.

    /// The two samples that a level's `heights` stand for: an image's black and white, or an elevation file's
    /// lowest and highest.
    Interval span;
    Interval span_m = default_image_heights_m; ///< The altitudes of `span`, if the level gives none.
    bool is_in_metres = false;
    bool has_stated_size = false;
    double heading_deg = 0; ///< The turn clockwise, of at most 45, that would put its north at the top.
    std::optional<elevation::Georeference> georeference; ///< Of `samples`, as they are here.
};

/// The spacing for a heightmap whose file gives no size.
inline constexpr double default_sample_spacing_m = 30;

/// Each setting overrides what the file says or suggests.
struct HeightmapSettings {
    enum class Units { Automatic, Degrees, Metres, Feet, UsFeet };
    enum class ByteOrder { Automatic, Little, Big };
    enum class Encoding { Automatic, Brightness, Terrarium, TerrainRgb };

    Units units = Units::Automatic; ///< The units of the cell size.
    Units height_units = Units::Automatic;
    std::optional<double> no_data;
    Encoding encoding = Encoding::Automatic;
    std::optional<int> raw_width;
    std::optional<int> raw_bits; ///< 32 means floats.
    ByteOrder raw_byte_order = ByteOrder::Automatic;
};

inline constexpr std::array<std::string_view, 12> heightmap_extensions{
    ".png", ".tif", ".tiff", ".hgt", ".asc", ".raw", ".r16", ".r32", ".exr", ".bil", ".flt", ".webp"};

bool is_heightmap_extension(std::string_view extension);

/// Whether the extension is that of a file of bare samples.
inline bool is_raw_extension(std::string_view extension) {
    return extension == ".raw" || extension == ".r16" || extension == ".r32" || extension == ".bil" ||
           extension == ".flt";
}

/// Goes by the extension of `path`, whose name also gives an SRTM tile's latitude.
std::optional<Heightmap> decode_heightmap(ByteView file, const std::string& path, const HeightmapSettings& settings,
                                          const Reporter& report, const SideFileReader& read_side_file = {});

Interval range_of(const Grid<float>& samples);

} // namespace orrery
