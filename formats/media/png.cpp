#include "formats/media/png.h"

#include <png.h>

#include <stdexcept>

namespace orrery {
namespace {

Bytes encode_pixels(Size size, png_uint_32 format, const void* pixels) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    png.width = static_cast<png_uint_32>(size.width);
    png.height = static_cast<png_uint_32>(size.height);
    png.format = format;

    png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(png);
    Bytes file(length);
    if (png_image_write_to_memory(&png, file.data(), &length, 0, pixels, 0, nullptr) == 0) {
        throw std::runtime_error(fmt::format("libpng could not encode an image: {}", png.message));
    }
    file.resize(length);
    file.shrink_to_fit();
    return file;
}

} // namespace

Bytes encode_png(const Image& image) {
    return encode_pixels(image.size(), PNG_FORMAT_RGBA, image.cells.data());
}

Bytes encode_png(const Grid<std::uint16_t>& samples) {
    return encode_pixels(samples.size(), PNG_FORMAT_LINEAR_Y, samples.cells.data());
}

} // namespace orrery
