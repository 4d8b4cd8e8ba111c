#pragma once

#include "formats/base/random.h"
#include "pipeline/assets/generate/field.h"

namespace orrery::generate {

/// A spell of erosion on one grid. The rates are for one step.
struct Weathering {
    int steps = 0;
    float incision = 0;     ///< The share of its drop that a sample with no water but its own loses.
    float full_stream = 0;  ///< A catchment, in samples, beyond which a stream cuts no faster.
    float creep = 0;        ///< The share of a difference in height that passes between neighbours.
    float uplift_reach = 0; ///< In samples. Shapes wider than this keep their bulk.
};

/// Cuts valleys into whatever is above 0. `strength` scales every rate, and 1 is usual.
void erode(Field& heights_m, const Weathering& weathering, float strength, Random& random);

/// Lays flat floors of sediment in the valleys, deeper along the larger rivers.
void silt_valleys(Field& heights_m, float strength, Random& random);

} // namespace orrery::generate
