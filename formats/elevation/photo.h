#pragma once

#include "formats/elevation/heightmap.h"

namespace orrery {

inline constexpr std::array<std::string_view, 6> photo_extensions{".tif", ".tiff", ".png",
                                                                  ".jpg", ".jpeg", ".webp"};

inline bool is_photo_extension(std::string_view extension) {
    return std::ranges::find(photo_extensions, extension) != photo_extensions.end();
}

/// The most that are read from a TIFF: those over the terrain, in the smallest of its copies that will do.
inline constexpr std::size_t most_photo_pixels = 400'000'000;

/// The longer side of a photograph once it is draped.
inline constexpr int most_drape_px = 4'096;

/// The part of a heightmap that a terrain uses.
struct DrapedArea {
    const Heightmap& heightmap;
    Rect samples;
};

/// The photograph over `area`, from its first sample at one corner of the image to its last at the other. Colours
/// are multiplied by alpha, which is 0 where the photograph gives none. Goes by the extension of `path`.
std::optional<Image> drape_photo(ByteView file, const std::string& path, const DrapedArea& area,
                                 const Reporter& report, const SideFileReader& read_side_file = {});

/// The whole photograph, with no regard to its place, and about `side_px` on its longer side or less.
std::optional<Image> preview_photo(ByteView file, const std::string& path, int side_px, const Reporter& report);

/// Reads only the header and the first pixels of a TIFF.
bool is_readable_photo(ByteView file, const std::string& path, const Reporter& report);

} // namespace orrery
