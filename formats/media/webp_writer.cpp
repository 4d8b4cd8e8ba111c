#include "formats/media/webp_writer.h"

#include <webp/encode.h>

namespace orrery {

std::optional<Bytes> encode_webp(const Image& image, std::optional<float> quality) {
    constexpr float lossless_effort = 40;
    WebPConfig config;
    WebPPicture picture;
    if (WebPConfigInit(&config) == 0 || WebPPictureInit(&picture) == 0) {
        return std::nullopt;
    }
    config.lossless = config.exact = quality ? 0 : 1;
    config.quality = quality.value_or(lossless_effort);
    config.use_sharp_yuv = 1; // Keeps thin coloured lines from dulling.

    Bytes file;
    picture.use_argb = 1;
    picture.width = image.width;
    picture.height = image.height;
    picture.custom_ptr = &file;
    picture.writer = [](const std::uint8_t* bytes, std::size_t size, const WebPPicture* written) {
        append(*static_cast<Bytes*>(written->custom_ptr), {bytes, size});
        return 1;
    };
    const bool is_encoded =
        WebPPictureImportRGBA(&picture, bytes_of<Rgba>(image.cells).data(), 4 * image.width) != 0 &&
        WebPEncode(&config, &picture) != 0;
    WebPPictureFree(&picture);
    return is_encoded ? std::optional(std::move(file)) : std::nullopt;
}

int webp_encoder_version() {
    return WebPGetEncoderVersion();
}

} // namespace orrery
