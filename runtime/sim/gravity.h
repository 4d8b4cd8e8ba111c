#pragma once

#include "formats/pack/gravity_data.h"

namespace orrery::sim {

/// The fixed planets' pull at a place, in constant time. Inside a planet, that planet's pull falls to zero at the
/// centre. Outside the table the nearest cell is used.
Vec<Acceleration> gravity_at(const pack::GravityTable& table, Point at);

/// The pull of one planet, as if the planet were at `centre`.
Vec<Acceleration> pull_of(pack::Planet planet, Point centre, Point at);

} // namespace orrery::sim
