#pragma once

#include "formats/media/image.h"

namespace orrery {

/// A TGA has no signature, so this tests whether the header makes sense. Try other formats first.
bool is_tga(ByteView file);

/// Nothing if the file is no TGA.
std::optional<ImageHeader> read_tga_header(ByteView file);

/// As `decode_frames`, for a file that `is_tga`.
bool decode_tga(ByteView file, const Reporter& report, const FrameUse& use);

} // namespace orrery
