#pragma once

#include "formats/base/checksum.h"
#include "formats/pack/level_data.h"

/// The ids of the art that every bake supplies. A file such as `sprites/builtin/ship.png` replaces one.
namespace orrery::builtin {

struct Sprite {
    std::string_view id;
    pack::SpriteKey key;

    consteval explicit Sprite(std::string_view sprite_id) : id(sprite_id), key(name_hash(sprite_id)) {}
};

inline constexpr Sprite ship{"builtin/ship"};
inline constexpr Sprite flame{"builtin/flame"};
inline constexpr Sprite turret{"builtin/turret"};
inline constexpr Sprite beacon{"builtin/beacon"};
inline constexpr Sprite gate{"builtin/gate"};
inline constexpr Sprite boulder{"builtin/boulder"};
inline constexpr Sprite glow{"builtin/glow"};
inline constexpr Sprite ring{"builtin/ring"};
inline constexpr Sprite disc{"builtin/disc"};
inline constexpr Sprite arrow{"builtin/arrow"};
inline constexpr Sprite font{"builtin/font"};
inline constexpr Sprite rock_planet{"builtin/planet_rock"};
inline constexpr Sprite ice_planet{"builtin/planet_ice"};
inline constexpr Sprite lava_planet{"builtin/planet_lava"};
inline constexpr Sprite gas_planet{"builtin/planet_gas"};
inline constexpr Sprite ocean_planet{"builtin/planet_ocean"};
inline constexpr Sprite pulsar_planet{"builtin/planet_pulsar"};
inline constexpr Sprite ringed_planet{"builtin/planet_rings"};

inline constexpr std::array all_sprites{ship, flame, turret, beacon, gate, boulder, glow, ring, disc, arrow, font};

/// A bake has only those that its levels use.
inline constexpr std::array all_planets{rock_planet, ocean_planet,  ice_planet,   lava_planet,
                                        gas_planet,  ringed_planet, pulsar_planet};

/// The font is a grid of capitals: ASCII 32 to 95, then a box for unknown letters, then the accents.
inline constexpr std::uint8_t font_columns = 12;
inline constexpr std::uint8_t font_rows = 6;
inline constexpr char font_first_letter = ' ';
inline constexpr std::uint8_t font_unknown_glyph = 64;

/// Grave, acute, circumflex, tilde, diaeresis, ring and cedilla, in the order of their glyphs.
inline constexpr std::string_view font_accents = "`'^~:o,";

} // namespace orrery::builtin
