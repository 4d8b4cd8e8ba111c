#pragma once

#include "formats/io/grid.h"

#include <array>
#include <cstdint>
#include <vector>

namespace orrery {

/// A vertex over a sample, though its height need not be the sample's.
struct TinVertex {
    int column = 0;
    int row = 0;
    float height = 0;
};

/// A triangulated irregular network. Triangles are wound like (c, r), (c, r + 1), (c + 1, r + 1).
struct Tin {
    std::vector<TinVertex> vertices;
    std::vector<std::array<std::uint32_t, 3>> triangles;
};

/// Covers the grid from its first sample to its last, with fewer triangles than allowed if those fit it exactly.
/// Needs `most_triangles` >= 2 and at least 2 x 2 finite heights. docs/understand/methods.md gives the method.
Tin fit_tin(const Grid<float>& heights, int most_triangles);

/// Errors, in the unit of the heights.
struct TinError {
    double largest = 0;
    double rms = 0;
};

/// Measures the vertical error at every sample. `tin` must cover the grid as those from `fit_tin` do.
TinError error_of(const Tin& tin, const Grid<float>& heights);

} // namespace orrery
