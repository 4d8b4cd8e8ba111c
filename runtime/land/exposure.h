#pragma once

#include "runtime/land/relief.h"

namespace orrery::land {

/// How much of the sun (x) and of the sky (y) the hills around leave to each place, from 0 to 1. The grid spans the
/// relief, and has at most 513 samples a side. `to_sun` is in the relief's own axes.
Grid<glm::vec2> exposure_of(const Relief& relief, glm::vec3 to_sun, float sea_level_m);

/// `size`, scaled down if need be to `most_samples` on its longer side.
Size at_most(Size size, int most_samples);

/// The sample of a grid with `to` samples that is nearest to one of a grid with `from` over the same span.
inline int nearest_sample(int sample, int from, int to) {
    return static_cast<int>((std::int64_t{2} * sample * (to - 1) + from - 1) / (2 * (from - 1)));
}

} // namespace orrery::land
