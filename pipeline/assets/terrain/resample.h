#pragma once

#include "formats/elevation/heightmap.h"

namespace orrery {

/// Resamples `area` to `size`, with its corners fixed. Enlarging is bilinear, and shrinking weighs every sample.
Grid<float> resampled(const Grid<float>& source, Rect area, Size size);

/// Maps a sample from the heightmap's span to `heights_m`.
double altitude_m_of(double sample, const Heightmap& heightmap, Interval heights_m);
void scale_to_metres(Grid<float>& samples, const Heightmap& heightmap, Interval heights_m);

} // namespace orrery
