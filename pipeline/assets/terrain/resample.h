#pragma once

#include "formats/elevation/heightmap.h"

namespace orrery {

/// `area` of a grid on a grid of another size, with its corners where they were. Going up it is bilinear, and going
/// down every sample counts.
Grid<float> resampled(const Grid<float>& source, Rect area, Size size);

/// With the two ends of the heightmap's span at those of `heights_m`.
double altitude_m_of(double sample, const Heightmap& heightmap, Interval heights_m);
void scale_to_metres(Grid<float>& samples, const Heightmap& heightmap, Interval heights_m);

} // namespace orrery
