#pragma once

#include "pipeline/assets/tin/geometry.h"

namespace orrery::tin {

/// How far some triangles are from the samples they own.
struct Misfit {
    double largest = 0;
    double squares = 0;

    Misfit& operator+=(const Misfit& other) {
        largest = std::max(largest, other.largest);
        squares += other.squares;
        return *this;
    }
};

Misfit misfit_of(const Triangle& triangle, const Grid<float>& heights);

struct WorstSample {
    double error = 0;
    TinVertex sample;
};

/// Of equals, the first in the grid.
WorstSample worst_sample_of(const Triangle& triangle, const Grid<float>& heights);

} // namespace orrery::tin
