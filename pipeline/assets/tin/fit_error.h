#pragma once

#include "pipeline/assets/tin/geometry.h"

namespace orrery::tin {

/// How far some triangles are from the samples they own.
struct FitError {
    double largest = 0;
    double squares = 0;

    FitError& operator+=(const FitError& other) {
        largest = std::max(largest, other.largest);
        squares += other.squares;
        return *this;
    }
};

FitError fit_error_of(const Triangle& triangle, const Grid<float>& heights);

struct WorstSample {
    double error = 0;
    TinVertex sample;
};

/// In a tie, returns the first sample in the grid.
WorstSample worst_sample_of(const Triangle& triangle, const Grid<float>& heights);

} // namespace orrery::tin
