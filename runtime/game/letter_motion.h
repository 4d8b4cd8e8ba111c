#pragma once

#include "formats/pack/cue.h"
#include "runtime/game/glyphs.h"

namespace orrery::game {

/// One letter of a message, at one tick.
struct LetterMoment {
    std::int32_t index = 0;
    std::int32_t count = 1; ///< Of the message's letters.
    std::uint32_t age_ticks = 0;
    std::uint32_t life_ticks = 0; ///< More than the age.
    Length size;
    Length from_middle; ///< How far right of its line's middle it rests.
};

/// Where a style puts a letter whose place at rest is `rest`. All are in by 90 ticks, or by half of a short life.
LetterPose move_letter(pack::MessageStyle style, const LetterMoment& moment, const LetterPose& rest);

} // namespace orrery::game
