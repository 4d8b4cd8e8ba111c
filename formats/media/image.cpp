#include "formats/media/image.h"

#include "formats/io/limits.h"
#include "formats/media/gif.h"

#include <libdeflate.h>
#include <stb_image.h>

#include <algorithm>
#include <cstring>
#include <memory>
#include <utility>

namespace orrery {
namespace {

template <typename Sample>
using StbPixels = std::unique_ptr<Sample, decltype(&stbi_image_free)>;

int stb_length(ByteView file) {
    return static_cast<int>(std::min(file.size(), limits::binary_file_bytes));
}

bool is_png(ByteView file) {
    return as_text(file).starts_with("\x89PNG");
}

/// stb_image gives up on a huge PNG without telling its size, which the message about the limit needs.
std::optional<Size> png_size(ByteView file) {
    constexpr std::size_t width_offset = 16;
    if (!is_png(file) || !fits(file, width_offset, 8)) {
        return std::nullopt;
    }
    const auto big_endian = [file](std::size_t offset) {
        return static_cast<int>(std::min<std::uint32_t>(__builtin_bswap32(read_u32(file, offset)), INT32_MAX));
    };
    return Size{big_endian(width_offset), big_endian(width_offset + 4)};
}

/// stb_image inflates all that there is, up to gigabytes, however few pixels the header states.
bool inflates_far_past_its_size(ByteView file, std::span<const ByteView> pixel_chunks) {
    constexpr std::size_t format_offset = 24;
    constexpr std::size_t harmless_bytes = 64 * limits::mebibyte;
    constexpr std::size_t most_inflation = 1'032;
    constexpr std::array<std::size_t, 8> channels_of_colour_type{1, 0, 3, 1, 2, 0, 4, 0};
    const std::optional<Size> size = png_size(file);
    if (!size || !fits(file, format_offset, 2) ||
        std::max(size->width, size->height) > limits::heightmap_side_samples) {
        return false;
    }
    const std::size_t sample_bytes = file[format_offset] > 8 ? 2 : 1;
    const std::size_t room =
        size->area() * channels_of_colour_type[file[format_offset + 1] % 8U] * sample_bytes + harmless_bytes;
    if (file.size() * most_inflation <= room) {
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

/// stb_image checks no checksums. Like libpng, this overlooks damage to chunks that a reader may skip.
bool has_sound_png_chunks(ByteView file) {
    constexpr std::size_t signature_bytes = 8;
    constexpr std::size_t framing_bytes = 12; // The length, the type and the checksum.
    std::vector<ByteView> pixel_chunks;
    for (std::size_t offset = signature_bytes; fits(file, offset, framing_bytes);) {
        const std::size_t length = __builtin_bswap32(read_u32(file, offset));
        if (!fits(file, offset, framing_bytes + length)) {
            return false;
        }
        const ByteView type_and_data = file.subspan(offset + 4, 4 + length);
        if (as_text(type_and_data).starts_with("IEND")) {
            return !inflates_far_past_its_size(file, pixel_chunks);
        }
        if (as_text(type_and_data).starts_with("IDAT")) {
            pixel_chunks.push_back(type_and_data.subspan(4));
        }
        const bool is_critical = type_and_data[0] < 'a';
        const std::uint32_t checksum = __builtin_bswap32(read_u32(file, offset + 8 + length));
        if (is_critical && libdeflate_crc32(0, type_and_data.data(), type_and_data.size()) != checksum) {
            return false;
        }
        offset += framing_bytes + length;
    }
    return false;
}

/// stb_image sets memory aside for whatever the header and the chunks claim, before it reads them.
bool is_damaged_png(ByteView file) {
    constexpr std::size_t depth_offset = 24;
    constexpr std::size_t best_deflate_ratio = 1'032;
    const std::optional<Size> size = png_size(file);
    return size && (!has_sound_png_chunks(file) || !fits(file, depth_offset, 1) ||
                    size->area() / 8 * file[depth_offset] > file.size() * best_deflate_ratio);
}

std::optional<Image> load_narrow_pixels(ByteView file) {
    // stb_image makes up what is missing from a BMP or TGA that is cut short. With bytes to spare after the file,
    // how far it read gives that away.
    Bytes padded(file.begin(), file.end());
    padded.resize(file.size() + 256);
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream(fmemopen(padded.data(), padded.size(), "rb"),
                                                                 std::fclose);
    Size size;
    const StbPixels<stbi_uc> pixels(stbi_load_from_file(stream.get(), &size.width, &size.height, nullptr, 4),
                                    stbi_image_free);
    if (!pixels || size.area() == 0 || std::cmp_greater(std::ftell(stream.get()), file.size())) {
        return std::nullopt;
    }
    Image image(size);
    std::memcpy(static_cast<void*>(image.cells.data()), pixels.get(), size.area() * sizeof(Rgba));
    return image;
}

/// stb_image by itself would cut each sample to its high byte, which is not always the nearest.
std::optional<Image> load_wide_pixels(ByteView file) {
    Size size;
    const StbPixels<stbi_us> samples(
        stbi_load_16_from_memory(file.data(), stb_length(file), &size.width, &size.height, nullptr, 4),
        stbi_image_free);
    if (!samples || size.area() == 0) {
        return std::nullopt;
    }
    const auto narrow = [](int sample) { return static_cast<std::uint8_t>((sample + 128) / 257); };
    Image image(size);
    const stbi_us* wide = samples.get();
    for (Rgba& pixel : image.cells) {
        pixel = {narrow(wide[0]), narrow(wide[1]), narrow(wide[2]), narrow(wide[3])};
        wide += 4;
    }
    return image;
}

} // namespace

bool check_image_size(Size size, const Reporter& report) {
    if (std::max(size.width, size.height) > limits::image_side_px) {
        report.error("the image is {} x {} px, past the limit of {} a side; scale it down", size.width, size.height,
                     limits::image_side_px);
        return false;
    }
    return true;
}

bool check_animation_size(std::size_t frames, std::size_t pixels, const Reporter& report) {
    if (frames > most_animation_frames) {
        report.error("the file has more than the limit of {} frames; split it", most_animation_frames);
        return false;
    }
    if (pixels > most_animation_pixels) {
        report.error("the frames have more than the limit of {} pixels in all; scale them down, or split the file",
                     most_animation_pixels);
        return false;
    }
    return true;
}

void report_damaged_image(const Reporter& report) {
    report.error("the image is damaged or cut short; export it again");
}

bool is_image_extension(std::string_view extension) {
    return std::ranges::find(image_extensions, extension) != image_extensions.end();
}

std::optional<ImageHeader> read_image_header(ByteView file, const Reporter& report) {
    ImageHeader header;
    if (stbi_info_from_memory(file.data(), stb_length(file), &header.size.width, &header.size.height,
                              &header.channels) != 0) {
        header.size.height = std::abs(header.size.height); // A top-down BMP states a negative height.
        header.bits_per_channel = stbi_is_16_bit_from_memory(file.data(), stb_length(file)) != 0 ? 16 : 8;
        return header;
    }
    const std::optional<Size> size = png_size(file);
    if (size && std::max(size->width, size->height) > limits::image_side_px) {
        return ImageHeader{.size = *size, .channels = 4, .bits_per_channel = 16};
    }
    if (size) {
        report_damaged_image(report);
    } else {
        report.error("this is not a PNG, JPEG, BMP, TGA or GIF image; export it as PNG");
    }
    return std::nullopt;
}

std::optional<Image> decode_image(ByteView file, const Reporter& report) {
    const std::optional<ImageHeader> header = read_image_header(file, report);
    if (!header) {
        return std::nullopt;
    }
    if (!check_image_size(header->size, report)) {
        return std::nullopt;
    }
    std::optional<Image> image;
    if (is_gif(file)) {
        decode_gif(file, report, [&](const Image& first, int /*duration_ms*/) {
            image = first;
            return false;
        });
        return image;
    }
    if (!is_damaged_png(file)) {
        image = header->bits_per_channel == 16 ? load_wide_pixels(file) : load_narrow_pixels(file);
    }
    if (!image) {
        report_damaged_image(report);
    }
    return image;
}

bool decode_wide_samples(ByteView file, int channels, const Reporter& report,
                         const std::function<void(std::span<const std::uint16_t>)>& use) {
    Size size;
    const StbPixels<stbi_us> samples(
        is_damaged_png(file)
            ? nullptr
            : stbi_load_16_from_memory(file.data(), stb_length(file), &size.width, &size.height, nullptr, channels),
        stbi_image_free);
    if (!samples) {
        report_damaged_image(report);
        return false;
    }
    use({samples.get(), size.area() * static_cast<std::size_t>(channels)});
    return true;
}

} // namespace orrery
