#pragma once

#include "formats/media/image.h"

namespace orrery {

bool is_gif(ByteView file);

/// As `decode_frames`.
bool decode_gif(ByteView file, const Reporter& report, const FrameUse& use);

} // namespace orrery
