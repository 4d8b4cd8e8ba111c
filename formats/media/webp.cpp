#include "formats/media/webp.h"

#include <webp/demux.h>

#include <cstring>
#include <memory>

namespace orrery {

bool is_webp(ByteView file) {
    return fits(file, 0, 12) && as_text(file).starts_with("RIFF") && as_text(file).substr(8).starts_with("WEBP");
}

bool is_lossy_webp(ByteView file) {
    constexpr int lossy_format = 1;
    WebPBitstreamFeatures features{};
    return is_webp(file) && WebPGetFeatures(file.data(), file.size(), &features) == VP8_STATUS_OK &&
           features.format == lossy_format;
}

std::optional<ImageHeader> read_webp_header(ByteView file) {
    WebPBitstreamFeatures features{};
    if (WebPGetFeatures(file.data(), file.size(), &features) != VP8_STATUS_OK) {
        return std::nullopt;
    }
    return ImageHeader{.stored_size = {features.width, features.height},
                       .channels = features.has_alpha != 0 ? 4 : 3,
                       .bits_per_channel = 8};
}

bool decode_webp(ByteView file, const Reporter& report, const FrameUse& use) {
    const std::optional<ImageHeader> header = read_webp_header(file);
    if (header && !check_image_size(header->stored_size, report)) {
        return false;
    }
    const WebPData data{file.data(), file.size()};
    const std::unique_ptr<WebPAnimDecoder, decltype(&WebPAnimDecoderDelete)> decoder(
        header ? WebPAnimDecoderNew(&data, nullptr) : nullptr, WebPAnimDecoderDelete);
    WebPAnimInfo info{};
    if (WebPAnimDecoderGetInfo(decoder.get(), &info) == 0 || info.frame_count == 0 ||
        Size{static_cast<int>(info.canvas_width), static_cast<int>(info.canvas_height)} != header->stored_size) {
        report_damaged_image(report);
        return false;
    }
    Image canvas(header->stored_size);
    int start_ms = 0;
    for (std::size_t frames = 1; frames <= info.frame_count; ++frames) {
        std::uint8_t* pixels = nullptr;
        int end_ms = 0;
        if (!check_animation_size(frames, frames * canvas.cells.size(), report)) {
            return false;
        }
        if (WebPAnimDecoderGetNext(decoder.get(), &pixels, &end_ms) == 0) {
            report_damaged_image(report);
            return false;
        }
        std::memcpy(static_cast<void*>(canvas.cells.data()), pixels, canvas.cells.size() * sizeof(Rgba));
        const auto stated_ms = static_cast<int>(static_cast<unsigned>(end_ms) - static_cast<unsigned>(start_ms));
        if (!use(canvas, duration_in_browsers_ms(stated_ms))) {
            break;
        }
        start_ms = end_ms;
    }
    return true;
}

} // namespace orrery
