#pragma once

#include "runtime/sim/world.h"

namespace orrery::sim {

inline constexpr std::uint32_t mine_fuse_ticks = 50;

/// Puts each where it starts.
void place_enemies(World& world);

/// One tick of every living enemy's motion. Mines and the like blow up here.
void move_enemies(World& world);

/// Brings a held enemy, with any parts, into play.
void release_enemy(World& world, std::size_t index);

} // namespace orrery::sim
