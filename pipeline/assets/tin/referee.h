#pragma once

#include "pipeline/assets/tin/misfit.h"
#include "pipeline/assets/tin/triangulation.h"

#include <span>

namespace orrery::tin {

/// What a face would become.
struct Change {
    std::uint32_t face = 0;
    Triangle triangle;
};

/// Has the last word on each change to the mesh, which it measures at every sample.
class Referee {
public:
    /// `ceiling` is the largest error to aim for.
    Referee(const Triangulation& mesh, const Grid<float>& heights, double ceiling);

    bool is_above_ceiling(std::uint32_t face) const { return misfits_[face].largest > ceiling_; }

    /// A triangle's shape, as a squared error. A sliver is kept only where it saves more than this.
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
    std::vector<Misfit> misfits_; ///< By face.
    std::vector<Misfit> proposed_;
};

inline double Referee::price_of(const Triangle& triangle) const {
    constexpr double free_aspect = 6;
    return sliver_rate_ * std::max(0.0, aspect_of(triangle) - free_aspect);
}

} // namespace orrery::tin
