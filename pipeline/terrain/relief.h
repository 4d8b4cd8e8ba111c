#pragma once

#include "formats/elevation/heightmap.h"

#include <glm/glm.hpp>

namespace orrery {

/// Heights in metres over a rectangle, with the first sample at its north-west corner and the last at its
/// south-east.
struct Relief {
    Grid<float> altitudes_m;
    glm::dvec2 size_m{};

    glm::dvec2 cell_m() const { return size_m / glm::dvec2(altitudes_m.width - 1, altitudes_m.height - 1); }

    /// x is east, y south and z up.
    glm::vec3 normal_at(int column, int row) const;
};

/// Keeps the corners where they are. Going up it is bilinear, and going down every sample counts.
Grid<float> resampled(const Grid<float>& source, Size size);

double altitude_m_of(double sample, const Heightmap& heightmap, Interval heights_m);

/// The heightmap on a grid of `size`, with the two ends of its span at those of `heights_m`.
Relief make_relief(const Heightmap& heightmap, Size size, glm::dvec2 size_m, Interval heights_m);

} // namespace orrery
