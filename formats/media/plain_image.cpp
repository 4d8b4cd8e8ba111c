#include "formats/media/plain_image.h"

#include "formats/io/limits.h"
#include "formats/media/png_reader.h"

#include <stb_image.h>

#include <cstring>
#include <memory>

namespace orrery {
namespace {

template <typename Sample>
using StbPixels = std::unique_ptr<Sample, decltype(&stbi_image_free)>;

int stb_length(ByteView file) {
    return static_cast<int>(std::min(file.size(), limits::binary_file_bytes));
}

std::optional<Image> load_narrow_pixels(ByteView file) {
    Size size;
    const StbPixels<stbi_uc> pixels(
        stbi_load_from_memory(file.data(), stb_length(file), &size.width, &size.height, nullptr, 4),
        stbi_image_free);
    if (!pixels || size.area() == 0) {
        return std::nullopt;
    }
    Image image(size);
    std::memcpy(static_cast<void*>(image.cells.data()), pixels.get(), size.area() * sizeof(Rgba));
    return image;
}

/// A decoder by itself would cut each sample to its high byte, which is not always the nearest.
Image narrowed(std::span<const std::uint16_t> samples, Size size) {
    const auto narrow = [](int sample) { return static_cast<std::uint8_t>((sample + 128) / 257); };
    Image image(size);
    for (Rgba& pixel : image.cells) {
        pixel = {narrow(samples[0]), narrow(samples[1]), narrow(samples[2]), narrow(samples[3])};
        samples = samples.subspan(4);
    }
    return image;
}

} // namespace

std::optional<ImageHeader> read_plain_header(ByteView file) {
    ImageHeader header;
    Size& size = header.stored_size;
    if (stbi_info_from_memory(file.data(), stb_length(file), &size.width, &size.height, &header.channels) != 0) {
        header.bits_per_channel = stbi_is_16_bit_from_memory(file.data(), stb_length(file)) != 0 ? 16 : 8;
        return header;
    }
    // stb_image gives up on a huge PNG without telling its size, which the message about the limit needs.
    const std::optional<Size> stated = stated_png_size(file);
    if (stated && std::max(stated->width, stated->height) > limits::image_side_px) {
        return ImageHeader{.stored_size = *stated, .channels = 4, .bits_per_channel = 16};
    }
    return std::nullopt;
}

std::optional<Image> decode_plain_image(ByteView file) {
    if (stbi_is_16_bit_from_memory(file.data(), stb_length(file)) == 0) {
        return stated_png_size(file) ? decode_png(file) : load_narrow_pixels(file);
    }
    const Size size = read_plain_header(file).value_or(ImageHeader{}).stored_size;
    std::optional<Image> image;
    decode_plain_samples(file, 4, [&](std::span<const std::uint16_t> samples) {
        if (!samples.empty() && samples.size() == 4 * size.area()) {
            image = narrowed(samples, size);
        }
    });
    return image;
}

bool decode_plain_samples(ByteView file, int channels,
                          const std::function<void(std::span<const std::uint16_t>)>& use) {
    if (stated_png_size(file)) {
        const std::optional<std::vector<std::uint16_t>> samples = decode_png_samples(file, channels);
        if (samples) {
            use(*samples);
        }
        return samples.has_value();
    }
    Size size;
    const StbPixels<stbi_us> samples(
        stbi_load_16_from_memory(file.data(), stb_length(file), &size.width, &size.height, nullptr, channels),
        stbi_image_free);
    if (samples) {
        use({samples.get(), size.area() * static_cast<std::size_t>(channels)});
    }
    return samples != nullptr;
}

} // namespace orrery
