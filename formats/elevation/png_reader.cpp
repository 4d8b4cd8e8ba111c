#include "formats/elevation/readers.h"

#include <algorithm>

namespace orrery::elevation {

std::optional<Raster> read_png(ByteView file, const Reporter& report) {
    const std::optional<ImageHeader> header = read_image_header(file, report);
    if (!header) {
        return std::nullopt;
    }
    // The decoder holds the file twice, and its inflated rows beside the pixels; then the pixels beside our floats.
    const std::size_t decoder_bytes =
        file.size() + header->size.area() * static_cast<std::size_t>(header->channels) * sizeof(std::uint16_t);
    const std::size_t float_bytes = header->size.area() * sizeof(float);
    if (!is_usable(header->size.width, header->size.height,
                   decoder_bytes + std::max(decoder_bytes, float_bytes) - float_bytes, report)) {
        return std::nullopt;
    }
    const std::size_t channels = header->channels >= 3 ? 3 : 1;
    // The decoder widens an 8-bit sample by repeating its byte.
    const float widening = header->bits_per_channel == 16 ? 1 : 257;

    Raster raster{.white = 65'535 / widening};
    bool coloured = false;
    const auto keep = [&](std::span<const std::uint16_t> wide) {
        raster.samples = Grid<float>(header->size);
        for (std::size_t index = 0; index < raster.samples.cells.size(); ++index) {
            const std::span<const std::uint16_t> pixel = wide.subspan(index * channels, channels);
            float brightness = pixel[0];
            if (channels == 3 && (pixel[1] != pixel[0] || pixel[2] != pixel[0])) {
                brightness = static_cast<float>(0.299 * pixel[0] + 0.587 * pixel[1] + 0.114 * pixel[2]);
                coloured = true;
            }
            raster.samples.cells[index] = brightness / widening;
        }
    };
    if (!decode_wide_samples(file, static_cast<int>(channels), report, keep)) {
        return std::nullopt;
    }
    if (coloured) {
        report.warning("the heightmap is in colour, so its brightness is used as height; save it as greyscale");
    }
    return raster;
}

} // namespace orrery::elevation
