#pragma once

#include "formats/base/random.h"
#include "pipeline/assets/generate/field.h"

namespace orrery::generate {

/// The ridges and valleys that rivers would leave if the land rose for ever, fastest where the sketch is highest.
/// The sea stays as it is in the sketch.
Field grow_ranges(const Field& sketch_m, Random& random);

} // namespace orrery::generate
