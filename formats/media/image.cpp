#include "formats/media/image.h"

#include "formats/io/limits.h"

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

void report_damage(const Reporter& report) {
    report.error("the image is damaged or cut short; export it again");
}

/// stb_image gives up on a huge PNG without telling its size, which the message about the limit needs.
std::optional<Size> png_size(ByteView file) {
    constexpr std::size_t width_offset = 16;
    if (!as_text(file).starts_with("\x89PNG") || !fits(file, width_offset, 8)) {
        return std::nullopt;
    }
    const auto big_endian = [file](std::size_t offset) {
        return static_cast<int>(std::min<std::uint32_t>(__builtin_bswap32(read_u32(file, offset)), INT32_MAX));
    };
    return Size{big_endian(width_offset), big_endian(width_offset + 4)};
}

} // namespace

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
        report_damage(report);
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
    Size size = header->size;
    if (std::max(size.width, size.height) > limits::image_side_px) {
        report.error("the image is {} x {} px, past the limit of {} a side; scale it down", size.width, size.height,
                     limits::image_side_px);
        return std::nullopt;
    }
    // stb_image makes up what is missing from a BMP, TGA or GIF that is cut short. With bytes to spare after the
    // file, how far it read gives that away.
    Bytes padded(file.begin(), file.end());
    padded.resize(file.size() + 256);
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream(fmemopen(padded.data(), padded.size(), "rb"),
                                                                 std::fclose);
    const StbPixels<stbi_uc> pixels(stbi_load_from_file(stream.get(), &size.width, &size.height, nullptr, 4),
                                    stbi_image_free);
    if (!pixels || size.area() == 0 || std::cmp_greater(std::ftell(stream.get()), file.size())) {
        report_damage(report);
        return std::nullopt;
    }
    Image image(size);
    std::memcpy(static_cast<void*>(image.cells.data()), pixels.get(), size.area() * sizeof(Rgba));
    return image;
}

bool decode_wide_samples(ByteView file, int channels, const Reporter& report,
                         const std::function<void(std::span<const std::uint16_t>)>& use) {
    Size size;
    const StbPixels<stbi_us> samples(
        stbi_load_16_from_memory(file.data(), stb_length(file), &size.width, &size.height, nullptr, channels),
        stbi_image_free);
    if (!samples) {
        report_damage(report);
        return false;
    }
    use({samples.get(), size.area() * static_cast<std::size_t>(channels)});
    return true;
}

} // namespace orrery
