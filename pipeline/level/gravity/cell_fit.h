#pragma once

#include "formats/pack/gravity_data.h"
#include "pipeline/level/gravity/field_samples.h"

namespace orrery::gravity {

/// Sets the cell's polynomial to the least-squares fit of `field`, and returns what it then misses at each point.
CellField fit_far_field(const CellField& field, pack::GravityCell& cell);

} // namespace orrery::gravity
