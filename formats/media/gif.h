#pragma once

#include "formats/media/image.h"

namespace orrery {

bool is_gif(ByteView file);

/// Passes each frame to `use` as a viewer would show it, until that returns false. `duration_ms` is 0 where the
/// file gives none. Returns false if the file is damaged or past a limit, even if some frames were passed.
bool decode_gif(ByteView file, const Reporter& report,
                const std::function<bool(const Image& frame, int duration_ms)>& use);

} // namespace orrery
