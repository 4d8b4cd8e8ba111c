#include "formats/media/image.h"

#include "formats/io/limits.h"
#include "formats/media/gif.h"
#include "formats/media/png_check.h"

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

std::optional<Image> load_narrow_pixels(ByteView file) {
    // stb_image makes up what is missing from a BMP or TGA that is cut short. With bytes to spare after the file,
    // how far it read gives that away.
    constexpr std::size_t spare_bytes = 256;
    Bytes padded(file.begin(), file.end());
    padded.resize(file.size() + spare_bytes);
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
    // stb_image gives up on a huge PNG without telling its size, which the message about the limit needs.
    const std::optional<Size> size = stated_png_size(file);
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
    if (!header || !check_image_size(header->size, report)) {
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
