#pragma once

#include "formats/pack/cue.h"
#include "runtime/game/glyphs.h"

namespace orrery::game {

/// One letter of a message, at one tick.
struct LetterMoment {
    std::int32_t index = 0;
    std::int32_t count = 1; ///< The number of letters in the message.
    std::uint32_t age_ticks = 0;
    std::uint32_t life_ticks = 0; ///< More than the age.
    Length size;
    Length from_middle; ///< How far right of its line's middle the letter rests.
};

/// A letter's pose in a style, given its pose at rest. Every letter arrives by 90 ticks, or by half
/// of a short life.
LetterPose move_letter(pack::MessageStyle style, const LetterMoment& moment, const LetterPose& rest);

} // namespace orrery::game
