#pragma once

#include "formats/media/image.h"

namespace orrery::art {

struct BuiltinArt {
    std::string_view id;
    Image (*draw)();
    int console_size_px;   ///< The longer side that suits a 320 x 240 screen.
    bool is_light = false; ///< It is added to what is behind it.
};

/// Null if `id` is not built in.
const BuiltinArt* find_builtin_art(std::string_view id);

} // namespace orrery::art
