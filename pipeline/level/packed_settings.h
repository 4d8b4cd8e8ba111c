#pragma once

#include "formats/baked/pack_writer.h"
#include "formats/pack/level_data.h"
#include "formats/source/record.h"
#include "runtime/things/runway_data.h"

/// The project's records in the simulation's units. `units_per_px` scales lengths and speeds.
namespace orrery {

pack::Ship pack_ship(const Record& ship, double units_per_px);
pack::Aircraft pack_aircraft(const Record& aircraft);
pack::LandingLimits pack_landing_limits(const Record& aircraft);
pack::Weapon pack_weapon(const Record& weapon, double units_per_px);

/// `loadout` is the level's.
std::array<pack::SystemRules, pack::system_count> pack_systems(const Record& project, const Record& loadout);
pack::Rewards pack_rewards(const Record& rewards);

/// `record` is a trigger or a boss's stage.
pack::Cue pack_cue(const Record& record, pack::Writer& writer);

/// A full, deep colour of that hue.
Rgba nebula_colour(double hue_deg);

Angle per_tick(double degrees_per_second);

std::int32_t to_ticks(double seconds);

/// The most shots that one gun can have in flight.
std::uint32_t shots_in_flight(const pack::Weapon& weapon);

} // namespace orrery
