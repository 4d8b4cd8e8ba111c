#pragma once

#include "runtime/game/wording.h"

#include <string>

namespace orrery::player {

/// As `game::phrase`, for one that may be longer than a `game::Line`.
inline std::string whole_phrase(const pack::Words& words, const game::Text& phrase,
                                std::initializer_list<std::string_view> values) {
    std::string whole;
    game::fill_in(words, phrase, values, [&whole](std::string_view part) { whole += part; });
    return whole;
}

} // namespace orrery::player
