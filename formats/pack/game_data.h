#pragma once

#include "formats/pack/level_data.h"

/// The baked files that all levels share.
namespace orrery::pack {

inline constexpr FileType game_file{tag("OGAM"), 1};

namespace game_section {
inline constexpr Section<TextRef> title{tag("TITL")};
inline constexpr Section<TextRef> campaign{tag("CAMP")}; ///< Level ids in the order of play.
} // namespace game_section

} // namespace orrery::pack
