#pragma once

#include "formats/media/audio.h"

namespace orrery {

struct BuiltinSound {
    Audio audio;
    int console_rate_hz = 0; ///< The lowest rate that sounds right, to save sound RAM.
};

/// Synthesises or decodes one of `builtin::all_sounds`. Any other id gives nothing.
std::optional<BuiltinSound> make_builtin_sound(std::string_view id);

} // namespace orrery
