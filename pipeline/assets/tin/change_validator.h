#pragma once

#include "pipeline/assets/tin/fit_error.h"
#include "pipeline/assets/tin/triangulation.h"

#include <span>

namespace orrery::tin {

/// What a face would become.
struct Change {
    std::uint32_t face = 0;
    Triangle triangle;
};

/// Accepts or refuses each change to the mesh, by measuring the error at every sample.
class ChangeValidator {
public:
    /// `ceiling` is the largest error to aim for.
    ChangeValidator(const Triangulation& mesh, const Grid<float>& heights, double ceiling);

    bool is_above_ceiling(std::uint32_t face) const { return face_errors_[face].largest > ceiling_; }

    /// The penalty for a thin triangle, as a squared error. A sliver is kept only where it saves more than this.
    double price_of(const Triangle& triangle) const;

    /// A smaller saving of squared error is not worth measuring.
    double least_gain() const { return least_gain_; }

    /// Whether the changes lower an error that is above the ceiling, or else lower the cost and raise none above
    /// it. If so, the caller must make them.
    bool accept(std::span<const Change> changes);

private:
    const Triangulation& mesh_;
    const Grid<float>& heights_;
    double ceiling_;
    double sliver_rate_ = 0;
    double least_gain_ = 0;
    std::vector<FitError> face_errors_; ///< One for each face.
    std::vector<FitError> proposed_;
};

inline double ChangeValidator::price_of(const Triangle& triangle) const {
    constexpr double free_aspect = 6;
    return sliver_rate_ * std::max(0.0, aspect_of(triangle) - free_aspect);
}

} // namespace orrery::tin
