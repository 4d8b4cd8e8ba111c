#pragma once

#include "formats/base/palette.h"
#include "formats/pack/sprite_table.h"

namespace orrery::pack {

/// The colours of a game's menus and HUD, and what lies behind them.
struct Theme {
    Rgba background = colours::space;
    Rgba panel = colours::panel;
    Rgba highlight = Rgba::hex(0x274275); ///< The row that the cursor is on.
    Rgba label = colours::label;
    Rgba accent = colours::beacon;
    SpriteKey backdrop = 0; ///< Behind the menus. 0 for none.
    std::uint32_t is_in_space = 1;

    constexpr bool operator==(const Theme&) const = default;
};

inline constexpr Theme usual_theme;

} // namespace orrery::pack
