#include "formats/media/image.h"

#include "formats/io/limits.h"
#include "formats/media/apng.h"
#include "formats/media/aseprite_file.h"
#include "formats/media/bmp.h"
#include "formats/media/exif.h"
#include "formats/media/gif.h"
#include "formats/media/plain_image.h"
#include "formats/media/png_reader.h"
#include "formats/media/tga.h"
#include "formats/media/webp.h"

#include <algorithm>

namespace orrery {
namespace {

std::optional<ImageHeader> read_stored_header(ByteView file) {
    if (is_aseprite_file(file)) {
        return read_aseprite_header(file);
    }
    if (is_bmp(file)) {
        return read_bmp_header(file);
    }
    if (is_tga(file)) {
        return read_tga_header(file);
    }
    return is_webp(file) ? read_webp_header(file) : read_plain_header(file);
}

using FrameDecoder = bool (*)(ByteView, const Reporter&, const FrameUse&);

/// Null for a plain image.
FrameDecoder frame_decoder_for(ByteView file) {
    using Recogniser = bool (*)(ByteView);
    constexpr std::array<std::pair<Recogniser, FrameDecoder>, 6> decoders{{{is_aseprite_file, decode_aseprite_file},
                                                                           {is_animated_png, decode_animated_png},
                                                                           {is_bmp, decode_bmp},
                                                                           {is_gif, decode_gif},
                                                                           {is_webp, decode_webp},
                                                                           {is_tga, decode_tga}}};
    const auto found = std::ranges::find_if(decoders, [file](const auto& entry) { return entry.first(file); });
    return found != decoders.end() ? found->second : nullptr;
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

int duration_in_browsers_ms(int stated_ms) {
    constexpr int longest_slowed_ms = 10;
    constexpr int slowed_to_ms = 100;
    return stated_ms > 0 && stated_ms <= longest_slowed_ms ? slowed_to_ms : stated_ms;
}

bool is_image_extension(std::string_view extension) {
    return std::ranges::find(image_extensions, extension) != image_extensions.end();
}

std::optional<ImageHeader> read_image_header(ByteView file, const Reporter& report) {
    std::optional<ImageHeader> header = read_stored_header(file);
    if (header) {
        const auto [width, height] = header->stored_size;
        header->size = exif_orientation(file).is_transposed ? Size{height, width} : Size{width, height};
    } else if (stated_png_size(file) || is_webp(file) || is_bmp(file)) {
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
    image = decode_plain_image(file);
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
    // A PNG's first picture may have 16 bits a sample, which frames do not.
    if (const FrameDecoder decode = frame_decoder_for(file); decode != nullptr && !is_animated_png(file)) {
        return decode(file, report, [&](const Image& first, int /*duration_ms*/) {
            use(widened(first, channels));
            return false;
        });
    }
    const bool is_decoded = decode_plain_samples(file, channels, use);
    if (!is_decoded) {
        report_damaged_image(report);
    }
    return is_decoded;
}

} // namespace orrery
