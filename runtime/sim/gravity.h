#pragma once

#include "formats/pack/gravity_data.h"

namespace orrery::sim {

/// The pull at a place, in constant time. Inside a planet its own pull falls to zero at the centre.
/// Outside the table the nearest cell is used.
Vec<Acceleration> gravity_at(const pack::GravityTable& table, Point at);

/// That of one planet, as if it were at `centre`.
Vec<Acceleration> pull_of(pack::Planet planet, Point centre, Point at);

} // namespace orrery::sim
