#pragma once

#include "formats/media/image.h"

namespace orrery {

bool is_animated_png(ByteView file);

/// As `decode_frames`, but ignores Exif. The fallback picture for viewers that cannot animate is skipped.
bool decode_animated_png(ByteView file, const Reporter& report, const FrameUse& use);

} // namespace orrery
