#pragma once

#include "formats/base/random.h"
#include "pipeline/assets/generate/field.h"

namespace orrery::generate {

/// Raises the sea by `rise_m`, which drowns the lower valleys, and measures from its new level. Then adds beaches,
/// cliffs and a bed that shelves smoothly, down to black at the edges.
void flood(Field& heights_m, float rise_m, Random& random);

} // namespace orrery::generate
