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
inline constexpr Sprite patrol{"builtin/patrol"};
inline constexpr Sprite chaser{"builtin/chaser"};
inline constexpr Sprite orbiter{"builtin/orbiter"};
inline constexpr Sprite mine{"builtin/mine"};
inline constexpr Sprite boss{"builtin/boss"};
inline constexpr Sprite boss_gun{"builtin/boss_gun"};
inline constexpr Sprite boss_node{"builtin/boss_node"};
inline constexpr Sprite shot{"builtin/shot"};
inline constexpr Sprite enemy_shot{"builtin/enemy_shot"};
inline constexpr Sprite explosion{"builtin/explosion"};
inline constexpr Sprite credits{"builtin/credits"};
inline constexpr Sprite capsule{"builtin/capsule"};
inline constexpr Sprite system_engine{"builtin/system_engine"};
inline constexpr Sprite system_shields{"builtin/system_shields"};
inline constexpr Sprite system_weapon{"builtin/system_weapon"};
inline constexpr Sprite system_tank{"builtin/system_tank"};
inline constexpr Sprite system_scanner{"builtin/system_scanner"};
inline constexpr Sprite system_predictor{"builtin/system_predictor"};
inline constexpr Sprite glow{"builtin/glow"};
inline constexpr Sprite ring{"builtin/ring"};
inline constexpr Sprite disc{"builtin/disc"};
inline constexpr Sprite arrow{"builtin/arrow"};
inline constexpr Sprite font{"builtin/font"}; ///< Not in `all_sprites`, as each letter is a separate frame.
inline constexpr Sprite wormhole{"builtin/wormhole"};
inline constexpr Sprite pickup{"builtin/pickup"};
inline constexpr Sprite cargo{"builtin/cargo"};
inline constexpr Sprite lever{"builtin/switch"};
inline constexpr Sprite spawner{"builtin/spawner"};
inline constexpr Sprite cloud{"builtin/cloud"};
inline constexpr Sprite rock_planet{"builtin/planet_rock"};
inline constexpr Sprite ice_planet{"builtin/planet_ice"};
inline constexpr Sprite lava_planet{"builtin/planet_lava"};
inline constexpr Sprite gas_planet{"builtin/planet_gas"};
inline constexpr Sprite ocean_planet{"builtin/planet_ocean"};
inline constexpr Sprite pulsar_planet{"builtin/planet_pulsar"};
inline constexpr Sprite ringed_planet{"builtin/planet_rings"};

inline constexpr std::array all_sprites{
    ship,    flame,   turret,        beacon,         gate,          boulder,     patrol,         chaser,
    orbiter, mine,    boss,          boss_gun,       boss_node,     shot,        enemy_shot,     explosion,
    credits, capsule, system_engine, system_shields, system_weapon, system_tank, system_scanner, system_predictor,
    glow,    ring,    disc,          arrow};

/// In the order of `pack::System`.
inline constexpr std::array system_sprites{system_engine, system_shields, system_weapon,
                                           system_tank,   system_scanner, system_predictor};

/// `explosion` is an animation that lasts this long.
inline constexpr std::uint32_t explosion_ms = 600;

/// A bake has only the planets that its levels use.
inline constexpr std::array all_planets{rock_planet, ocean_planet,  ice_planet,   lava_planet,
                                        gas_planet,  ringed_planet, pulsar_planet};

/// Sprites that a bake has only if a level shows them, so that they take no room from a game that does not.
inline constexpr std::array on_demand_sprites{wormhole, pickup, cargo, lever, spawner, cloud};

/// The textures that every project has for its walls. A file such as `textures/ice.png` replaces one.
inline constexpr std::array<std::string_view, 3> wall_textures{"rock", "ice", "metal"};

} // namespace orrery::builtin
