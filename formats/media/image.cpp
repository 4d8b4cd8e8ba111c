#include "formats/media/image.h"

#include "formats/io/limits.h"
#include "formats/media/aseprite_file.h"
#include "formats/media/exif.h"
#include "formats/media/gif.h"
#include "formats/media/png_check.h"
#include "formats/media/webp.h"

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

std::optional<ImageHeader> read_stb_header(ByteView file) {
    ImageHeader header;
    Size& size = header.stored_size;
    if (stbi_info_from_memory(file.data(), stb_length(file), &size.width, &size.height, &header.channels) != 0) {
        size.height = std::abs(size.height); // A top-down BMP states a negative height.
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

std::optional<ImageHeader> read_stored_header(ByteView file) {
    if (is_aseprite_file(file)) {
        return read_aseprite_header(file);
    }
    return is_webp(file) ? read_webp_header(file) : read_stb_header(file);
}

using FrameDecoder = bool (*)(ByteView, const Reporter&, const FrameUse&);

/// Null for a format of one frame, which stb_image reads.
FrameDecoder frame_decoder_for(ByteView file) {
    if (is_gif(file)) {
        return decode_gif;
    }
    if (is_aseprite_file(file)) {
        return decode_aseprite_file;
    }
    return is_webp(file) ? decode_webp : nullptr;
}

std::vector<std::uint16_t> widened(const Image& image, int channels) {
    std::vector<std::uint16_t> samples;
    samples.reserve(image.cells.size() * static_cast<std::size_t>(channels));
    for (const Rgba pixel : image.cells) {
        const std::array narrow{pixel.r, pixel.g, pixel.b, pixel.a};
        for (const std::uint8_t sample : std::span(narrow).first(static_cast<std::size_t>(channels))) {
            samples.push_back(static_cast<std::uint16_t>(257 * sample));
        }
    }
    return samples;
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
    std::optional<ImageHeader> header = read_stored_header(file);
    if (header) {
        const auto [width, height] = header->stored_size;
        header->size = exif_orientation(file).is_transposed ? Size{height, width} : Size{width, height};
    } else if (stated_png_size(file) || is_webp(file)) {
        report_damaged_image(report);
    } else {
        report.error("this is not a PNG, JPEG, BMP, TGA, GIF, WebP or Aseprite image; export it as PNG");
    }
    return header;
}

std::optional<Image> decode_image(ByteView file, const Reporter& report) {
    std::optional<Image> image = decode_image_as_stored(file, report);
    if (const Orientation orientation = exif_orientation(file); image && orientation != Orientation{}) {
        return set_upright(*image, orientation);
    }
    return image;
}

std::optional<Image> decode_image_as_stored(ByteView file, const Reporter& report) {
    const std::optional<ImageHeader> header = read_image_header(file, report);
    if (!header || !check_image_size(header->size, report)) {
        return std::nullopt;
    }
    std::optional<Image> image;
    if (const FrameDecoder decode = frame_decoder_for(file)) {
        decode(file, report, [&](const Image& first, int /*duration_ms*/) {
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

bool decode_frames(ByteView file, const Reporter& report, const FrameUse& use) {
    if (const FrameDecoder decode = frame_decoder_for(file)) {
        const Orientation orientation = exif_orientation(file);
        return decode(file, report, [&](const Image& frame, int duration_ms) {
            return orientation == Orientation{} ? use(frame, duration_ms)
                                                : use(set_upright(frame, orientation), duration_ms);
        });
    }
    const std::optional<Image> still = decode_image(file, report);
    if (still) {
        use(*still, 0);
    }
    return still.has_value();
}

bool decode_wide_samples(ByteView file, int channels, const Reporter& report,
                         const std::function<void(std::span<const std::uint16_t>)>& use) {
    if (is_webp(file)) {
        return decode_webp(file, report, [&](const Image& first, int /*duration_ms*/) {
            use(widened(first, channels));
            return false;
        });
    }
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
