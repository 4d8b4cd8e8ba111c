#pragma once

#include "formats/media/image.h"

namespace orrery {

bool is_animated_png(ByteView file);

/// As `decode_frames`, as it is stored. A still for viewers that cannot animate is no frame.
bool decode_animated_png(ByteView file, const Reporter& report, const FrameUse& use);

} // namespace orrery
