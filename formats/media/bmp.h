#pragma once

#include "formats/media/image.h"

namespace orrery {

bool is_bmp(ByteView file);

/// Nothing if the header is damaged.
std::optional<ImageHeader> read_bmp_header(ByteView file);

/// As `decode_frames`, for Windows's and OS/2's bitmaps.
bool decode_bmp(ByteView file, const Reporter& report, const FrameUse& use);

} // namespace orrery
