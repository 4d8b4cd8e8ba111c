#pragma once

#include "formats/media/image.h"
#include "tests/support/testing.h"

namespace orrery::test {

/// The image as ImageMagick reads it, or an empty one if ImageMagick cannot.
Image read_with_imagemagick(const fs::path& path);

Image read_image(const fs::path& path);

/// Seeded noise, with a transparent border and a share of black pixels.
Image noise_image(Size size, int border, unsigned seed);

/// A 16-bit PNG whose samples are `value(x, y)`.
Bytes heightmap_png(Size size, const std::function<int(int, int)>& value);

} // namespace orrery::test
