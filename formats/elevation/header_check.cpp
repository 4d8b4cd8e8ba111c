#include "formats/elevation/header_check.h"

#include "formats/elevation/readers.h"
#include "formats/elevation/tiff_file.h"
#include "formats/io/limits.h"

namespace orrery {

bool check_heightmap_header(ByteView file, std::string_view extension, const Reporter& report) {
    const auto is_usable = [&](std::int64_t width, std::int64_t height) {
        return elevation::is_usable(width, height, file.size(), report);
    };
    if (elevation::is_tiff_extension(extension)) {
        const elevation::TiffFile tiff(file);
        return tiff.get() == nullptr || is_usable(tiff.number<std::uint32_t>(TIFFTAG_IMAGEWIDTH),
                                                  tiff.number<std::uint32_t>(TIFFTAG_IMAGELENGTH));
    }
    if (extension == ".png" || extension == ".webp") {
        const std::optional<ImageHeader> header = read_image_header(file, report);
        return header && is_usable(header->stored_size.width, header->stored_size.height);
    }
    if (extension == ".asc") {
        const std::optional<Size> size = elevation::read_asc_size(file, report);
        return size && is_usable(size->width, size->height);
    }
    if (extension == ".exr") {
        return elevation::check_exr_header(file, report);
    }
    const std::size_t sample_bytes = extension == ".hgt" || extension == ".r16" || extension == ".raw" ? 2 : 4;
    constexpr std::size_t side = limits::heightmap_side_samples;
    if (file.size() > side * side * sample_bytes) {
        report.error("the heightmap has {} bytes, past the limit of {} samples a side; crop it or scale it down",
                     file.size(), side);
        return false;
    }
    return true;
}

} // namespace orrery
