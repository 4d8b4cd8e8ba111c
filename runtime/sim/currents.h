#pragma once

#include "runtime/sim/world.h"

/// Air that rises and sinks: where the wind meets the land, and under cumulus.
namespace orrery::sim {

/// The thermals that a sky has at that hour. They need sun, dry weather and a low layer of broken or thinner cloud.
pack::Currents currents_under(const pack::Sky& sky, Scalar hour, Length sea_level, Scalar strength);

pack::Currents currents_in(const pack::LevelView& level, const pack::StartConditions& start);

/// Each square of a level with this side has at most one thermal.
inline constexpr std::int32_t thermal_square_m = 2'048;
inline constexpr Length thermal_radius = Length::whole(380);

/// The foot of a square's thermal. Nothing if the square has none, or it would stand on the sea.
std::optional<Point> thermal_in(const pack::LevelView& level, const pack::Currents& currents, std::int32_t column,
                                std::int32_t row);

struct AirCurrent {
    Speed rise;      ///< Negative where the air sinks.
    Speed roughness; ///< The most that eddies add, along each axis.
};

/// The same for the whole of a run.
AirCurrent current_at(const pack::LevelView& level, const pack::Air& air, const pack::Currents& currents, Point at);

/// The eddies at one tick. They need no state, so a level that has none keeps its hashes.
Velocity eddy_at(std::uint32_t tick, Speed roughness);

} // namespace orrery::sim
