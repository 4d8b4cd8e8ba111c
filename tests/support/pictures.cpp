#include "tests/support/pictures.h"

#include "formats/base/random.h"
#include "formats/media/png.h"

namespace orrery::test {

Image read_with_imagemagick(const fs::path& path) {
    Problems problems;
    return decode_image(to_bytes(run("convert", {path, "-depth", "8", "png32:-"}).out), problems.report)
        .value_or(Image());
}

Image read_image(const fs::path& path) {
    Problems problems;
    return decode_image(read_bytes(path), problems.report).value_or(Image());
}

Image noise_image(Size size, int border, unsigned seed) {
    Random random{seed};
    Image image(size, {255, 0, 0, 0});
    for (int y = border; y < size.height - border; ++y) {
        for (int x = border; x < size.width - border; ++x) {
            image.at(x, y) = Rgba::hex(random.next() % 5 == 0 ? 0 : random.next());
        }
    }
    return image;
}

Bytes heightmap_png(Size size, const std::function<int(int, int)>& value) {
    Grid<std::uint16_t> samples(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            samples.at(x, y) = value(x, y);
        }
    }
    return encode_png(samples);
}

} // namespace orrery::test
