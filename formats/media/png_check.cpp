#include "formats/media/png_check.h"

#include "formats/io/limits.h"
#include "formats/media/png_chunks.h"

#include <libdeflate.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

namespace orrery {
namespace {

constexpr std::size_t png_width_offset = 16;
constexpr std::size_t png_height_offset = 20;
constexpr std::size_t png_depth_offset = 24;
constexpr std::size_t png_colour_type_offset = 25;

/// The data of the IDAT chunks. Nothing if a chunk is cut short or fails its checksum, or if there is no IEND.
/// Like libpng, this overlooks damage to chunks that a reader may skip.
std::optional<std::vector<ByteView>> png_pixel_chunks(ByteView file) {
    std::vector<ByteView> pixel_chunks;
    ByteView rest = png_chunk_bytes(file);
    while (const std::optional<PngChunk> chunk = take_png_chunk(rest)) {
        if (chunk->type == "IEND") {
            return pixel_chunks;
        }
        if (chunk->is_critical() && !chunk->has_right_checksum()) {
            break;
        }
        if (chunk->type == "IDAT") {
            pixel_chunks.push_back(chunk->data);
        }
    }
    return std::nullopt;
}

/// stb_image inflates all that there is, up to gigabytes, however few pixels the header states.
bool inflates_far_past_its_size(ByteView file, Size size, std::span<const ByteView> pixel_chunks) {
    constexpr std::size_t harmless_bytes = 64 * limits::mebibyte;
    constexpr std::array<std::size_t, 8> channels_of_colour_type{1, 0, 3, 1, 2, 0, 4, 0};
    if (!fits(file, png_colour_type_offset, 1) ||
        std::max(size.width, size.height) > limits::heightmap_side_samples) {
        return false;
    }
    const std::size_t channels = channels_of_colour_type[file[png_colour_type_offset] % 8U];
    const std::size_t sample_bytes = file[png_depth_offset] > 8 ? 2 : 1;
    const std::size_t room = size.area() * channels * sample_bytes + harmless_bytes;
    if (file.size() * best_deflate_ratio <= room) {
        return false;
    }
    Bytes deflated;
    deflated.reserve(file.size());
    for (const ByteView chunk : pixel_chunks) {
        append(deflated, chunk);
    }
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    const std::unique_ptr<void, decltype(&std::free)> rows(std::malloc(room), std::free); // Touched only as filled.
    std::size_t filled = 0;
    return !inflater || !rows ||
           libdeflate_zlib_decompress(inflater.get(), deflated.data(), deflated.size(), rows.get(), room,
                                      &filled) == LIBDEFLATE_INSUFFICIENT_SPACE;
}

bool is_too_short_for_its_size(ByteView file, Size size) {
    return !fits(file, png_depth_offset, 1) ||
           size.area() / 8 * file[png_depth_offset] > file.size() * best_deflate_ratio;
}

} // namespace

std::optional<Size> stated_png_size(ByteView file) {
    if (!as_text(file).starts_with("\x89PNG") || !fits(file, png_height_offset, 4)) {
        return std::nullopt;
    }
    const auto side_at = [file](std::size_t offset) {
        return static_cast<int>(std::min<std::uint32_t>(read_big_endian_u32(file, offset), INT32_MAX));
    };
    return Size{side_at(png_width_offset), side_at(png_height_offset)};
}

bool is_damaged_png(ByteView file) {
    const std::optional<Size> size = stated_png_size(file);
    if (!size) {
        return false;
    }
    const std::optional<std::vector<ByteView>> pixel_chunks = png_pixel_chunks(file);
    return !pixel_chunks || is_too_short_for_its_size(file, *size) ||
           inflates_far_past_its_size(file, *size, *pixel_chunks);
}

} // namespace orrery
