#pragma once

#include "formats/pack/level_data.h"
#include "formats/source/record.h"

/// The project's records in the simulation's units. `units_per_px` scales lengths and speeds.
namespace orrery {

pack::Ship pack_ship(const Record& ship, double units_per_px);
pack::Aircraft pack_aircraft(const Record& aircraft);
pack::EnemyKind pack_enemy_kind(const Record& kind, double units_per_px);

std::int32_t to_ticks(double seconds);

/// The most shots that one gun can have in flight.
std::uint32_t shots_in_flight(const pack::Weapon& weapon);

} // namespace orrery
