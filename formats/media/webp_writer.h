#pragma once

#include "formats/media/image.h"

namespace orrery {

/// `quality` is from 0 to 100, and alpha is always exact. With none, so is every colour, seen or not. Nothing if
/// the picture is larger than WebP allows.
std::optional<Bytes> encode_webp(const Image& image, std::optional<float> quality);

int webp_encoder_version();

} // namespace orrery
