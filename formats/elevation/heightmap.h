#pragma once

#include "formats/media/image.h"

#include <glm/vec2.hpp>

namespace orrery {

struct Interval {
    double low = 0;
    double high = 0;
};

/// Samples as the file holds them, with the first row to the north and no gaps.
struct Heightmap {
    Grid<float> samples;
    glm::dvec2 size_m{}; ///< From the first sample to the last.

    /// An image's black and white, or an elevation file's lowest and highest.
    Interval span;
    bool is_in_metres = false;
};

/// What a heightmap with no size of its own is taken to have.
inline constexpr double default_sample_spacing_m = 30;

/// What some files leave unsaid.
struct HeightmapSettings {
    enum class Units { Automatic, Degrees, Metres };

    Units units = Units::Automatic; ///< Of the cell size, in place of what the file says or suggests.
    std::optional<int> raw_width;
    int raw_bits = 16;
    bool is_raw_big_endian = false;
};

inline constexpr std::array<std::string_view, 7> heightmap_extensions{".png", ".tif", ".tiff", ".hgt",
                                                                      ".asc", ".raw", ".r16"};

bool is_heightmap_extension(std::string_view extension);

inline bool is_raw_extension(std::string_view extension) {
    return extension == ".raw" || extension == ".r16";
}

/// Goes by the extension of `name`, which also gives an SRTM tile's latitude.
std::optional<Heightmap> decode_heightmap(ByteView file, const std::string& name, const HeightmapSettings& settings,
                                          const Reporter& report);

Interval range_of(const Grid<float>& samples);

} // namespace orrery
