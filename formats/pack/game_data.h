#pragma once

#include "formats/pack/level_data.h"

/// The baked files that all levels share.
namespace orrery::pack {

inline constexpr FileType game_file{tag("OGAM"), 1};
inline constexpr FileType sprites_file{tag("OSPR"), 1};

namespace game_section {
inline constexpr Section<TextRef> title{tag("TITL")};
inline constexpr Section<TextRef> campaign{tag("CAMP")}; ///< Level ids in the order of play.
} // namespace game_section

/// Where a trimmed sprite lies in its page, and where that part lay in the whole image. All in pixels.
struct SpriteFrame {
    SpriteKey key = 0;
    std::uint16_t page = 0; ///< On the desktop, the number of an atlas page. On the console, the TSB.
    std::uint16_t clut = 0; ///< On the console, the CBA.
    std::uint16_t x = 0;
    std::uint16_t y = 0;
    std::uint16_t width = 0;
    std::uint16_t height = 0;
    std::uint16_t trim_x = 0;
    std::uint16_t trim_y = 0;
    std::uint16_t whole_width = 0;
    std::uint16_t whole_height = 0;
};

namespace sprites_section {
inline constexpr Section<SpriteFrame> frames{tag("FRAM")}; ///< Sorted by key.
inline constexpr Section<TextRef> pages{tag("PAGE")};      ///< The files to load, relative to the target's folder.
} // namespace sprites_section

} // namespace orrery::pack
