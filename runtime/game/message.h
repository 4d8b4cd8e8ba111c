#pragma once

#include "formats/pack/cue.h"
#include "runtime/game/text.h"

namespace orrery::game {

struct Message {
    Text text; ///< UTF-8. A line break starts a new line.
    pack::MessageStyle style = pack::MessageStyle::Type;
    Point at; ///< As for `draw_text`: the middle of the first line's height.
    TextStyle look{.align = Align::Centre};
    Length wrap_width; ///< 0 for no wrapping.

    /// A slow machine draws a message in two goes.
    enum class Part : std::uint8_t { Whole, FirstHalf, SecondHalf };
    Part part = Part::Whole;
};

inline constexpr std::uint32_t for_ever = UINT32_MAX;

/// Each letter is a sprite that comes in, idles, and leaves by `life_ticks`.
void draw_message(DrawList& list, const Message& message, std::uint32_t age_ticks,
                  std::uint32_t life_ticks = for_ever);

/// The message's height, from half a text size above `at`.
Length message_height(const DrawList& list, const Message& message);

} // namespace orrery::game
