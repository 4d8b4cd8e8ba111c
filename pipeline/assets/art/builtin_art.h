#pragma once

#include "formats/media/image.h"

namespace orrery::art {

struct BuiltinArt {
    std::string_view id;
    Image (*draw)();       ///< An animation gives its whole sheet.
    int console_size_px;   ///< The longer side that suits a 320 x 240 screen. A sheet still divides into its cells.
    bool is_light = false; ///< Drawn additively.
    Size grid{1, 1};       ///< The columns and rows of an animation, whose frames run in reading order.
    double frames_per_second = 0;
};

/// Null if `id` is not built in.
const BuiltinArt* find_builtin_art(std::string_view id);

/// One of `builtin::on_demand_sprites`. With 0 `seconds`, the sprite is a still.
struct BuiltinAnimation {
    std::string_view id;
    Image (*draw)(int side_px, float phase); ///< `phase` runs from 0 to 1 through the loop.
    double seconds = 0;
};

/// Null if `id` is not a built-in animation.
const BuiltinAnimation* find_builtin_animation(std::string_view id);

} // namespace orrery::art
