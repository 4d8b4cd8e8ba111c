#pragma once

#include "formats/pack/container.h"

#include <array>

namespace orrery::pack {

enum class MessageStyle : std::uint32_t { Type, Fade, Wave, Drop, Zoom, Spiral, Scatter, Slide, Shake, Rainbow };

inline constexpr std::array<std::string_view, 10> message_style_names{
    "type", "fade", "wave", "drop", "zoom", "spiral", "scatter", "slide", "shake", "rainbow"};

/// What a trigger or a boss's stage says.
struct Cue {
    TextRef message; ///< May be empty.
    MessageStyle style = MessageStyle::Type;
    std::uint32_t ticks = 0; ///< How long the message stays.
    std::uint32_t sound = 0; ///< The `name_hash` of a sound's id, or 0.
};

} // namespace orrery::pack
