#pragma once

#include "formats/io/grid.h"

namespace orrery {

/// Replaces each cell that is not finite, as if a membrane were stretched over the gap: smooth, and never outside
/// the range of the real samples. Returns false if there are no real samples.
bool fill_gaps(Grid<float>& samples);

} // namespace orrery
