#pragma once

#include "formats/media/image.h"

/// The formats of one frame that stb_image knows: PNG and JPEG above all. A PNG's pixels are read by libpng.
namespace orrery {

/// Nothing if stb_image does not know the format.
std::optional<ImageHeader> read_plain_header(ByteView file);

/// Ignores Exif. Nothing if the file is damaged. The caller has checked the picture's size.
std::optional<Image> decode_plain_image(ByteView file);

/// As `decode_wide_samples`, with no report.
bool decode_plain_samples(ByteView file, int channels,
                          const std::function<void(std::span<const std::uint16_t>)>& use);

} // namespace orrery
