#pragma once

#include "formats/base/random.h"
#include "pipeline/assets/generate/field.h"

namespace orrery::generate {

/// The large shapes before erosion, in metres above the sea that the rivers will run to.
Field sketch_landform(Landform landform, int samples, Random& random);

} // namespace orrery::generate
