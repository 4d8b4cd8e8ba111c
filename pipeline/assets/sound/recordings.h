#pragma once

#include <string_view>

namespace orrery {

/// The FLAC file of a `builtin/voice/` sound, or nothing. The build writes this function from the files in
/// `voice/`.
std::string_view embedded_recording(std::string_view id);

} // namespace orrery
