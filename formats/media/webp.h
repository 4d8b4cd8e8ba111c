#pragma once

#include "formats/media/image.h"

namespace orrery {

bool is_webp(ByteView file);
bool is_lossy_webp(ByteView file);

/// Describes the picture as stored, ignoring Exif. Nothing if the header is damaged.
std::optional<ImageHeader> read_webp_header(ByteView file);

/// As `decode_frames`, for a still or an animation, but ignores Exif.
bool decode_webp(ByteView file, const Reporter& report, const FrameUse& use);

} // namespace orrery
