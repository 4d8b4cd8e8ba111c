#include "formats/media/heightmap.h"

#include "formats/io/limits.h"

#include <algorithm>

namespace orrery {
namespace {

/// The decoder holds the file twice, and its inflated rows beside the pixels; then the pixels beside our floats.
std::size_t peak_memory_bytes(const ImageHeader& header, std::size_t file_bytes) {
    const std::size_t decoded =
        header.size.area() * static_cast<std::size_t>(header.channels) * sizeof(std::uint16_t);
    return file_bytes + decoded + std::max(file_bytes + decoded, header.size.area() * sizeof(float));
}

bool is_usable(const ImageHeader& header, std::size_t file_bytes, const Reporter& report) {
    const auto [width, height] = header.size;
    if (std::max(width, height) > limits::heightmap_side_samples) {
        report.error("the heightmap is {} x {} samples, past the limit of {} a side; crop it or scale it down",
                     width, height, limits::heightmap_side_samples);
        return false;
    }
    if (std::min(width, height) < 2) {
        report.error("the heightmap is {} x {} samples; it needs at least 2 x 2", width, height);
        return false;
    }
    if (peak_memory_bytes(header, file_bytes) > limits::heightmap_memory_bytes) {
        report.error("reading the heightmap would pass the limit of 2 GiB of memory; save it as greyscale with no "
                     "alpha, or crop it");
        return false;
    }
    return true;
}

} // namespace

std::optional<Heightmap> decode_heightmap(ByteView file, const Reporter& report) {
    const std::optional<ImageHeader> header = read_image_header(file, report);
    if (!header || !is_usable(*header, file.size(), report)) {
        return std::nullopt;
    }
    const std::size_t channels = header->channels >= 3 ? 3 : 1;
    const float widening = header->bits_per_channel == 16 ? 1 : 257;

    Heightmap heightmap{.white = 65'535 / widening};
    bool coloured = false;
    const auto keep = [&](std::span<const std::uint16_t> wide) {
        heightmap.samples = Grid<float>(header->size);
        for (std::size_t index = 0; index < heightmap.samples.cells.size(); ++index) {
            const std::span<const std::uint16_t> pixel = wide.subspan(index * channels, channels);
            float brightness = pixel[0];
            if (channels == 3 && (pixel[1] != pixel[0] || pixel[2] != pixel[0])) {
                brightness = static_cast<float>(0.299 * pixel[0] + 0.587 * pixel[1] + 0.114 * pixel[2]);
                coloured = true;
            }
            heightmap.samples.cells[index] = brightness / widening;
        }
    };
    if (!decode_wide_samples(file, static_cast<int>(channels), report, keep)) {
        return std::nullopt;
    }
    if (coloured) {
        report.warning("the heightmap is in colour, so its brightness is used as height; save it as greyscale");
    }
    return heightmap;
}

Interval range_of(const Grid<float>& samples) {
    const auto [lowest, highest] = std::ranges::minmax_element(samples.cells);
    return {*lowest, *highest};
}

} // namespace orrery
