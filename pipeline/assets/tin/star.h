#pragma once

#include "pipeline/assets/tin/change_validator.h"
#include "pipeline/assets/tin/moments.h"

#include <limits>

namespace orrery::tin {

/// A place for a vertex, at the least-squares height for that place.
struct Placement {
    TinVertex vertex;
    double cost = std::numeric_limits<double>::infinity();
};

/// The triangles around one vertex, and what they would cost with that vertex elsewhere.
class Star {
public:
    Star(const Triangulation& mesh, const MomentTable& table, const ChangeValidator& validator)
        : mesh_(mesh), table_(table), validator_(validator) {}

    void centre_on(std::uint32_t vertex);

    const std::vector<HalfEdge>& spokes() const { return spokes_; }

    /// The side of a square of the star's area, in samples.
    double size() const;

    /// The cost is infinite where a triangle would fold, or the mesh's outline would change.
    Placement place_at(int column, int row) const;

    /// The cost as things are, and the best that a new height alone can do.
    double present_cost() const { return present_.at(centre_.height); }
    Placement in_place() const;

private:
    bool can_hold(const TinVertex& centre) const;
    HeightCost height_cost(const TinVertex& centre) const;

    const Triangulation& mesh_;
    const MomentTable& table_;
    const ChangeValidator& validator_;

    TinVertex centre_;
    HeightCost present_;
    bool is_on_border_ = false;
    std::vector<HalfEdge> spokes_;
    std::vector<TinVertex> rim_; ///< One more than the spokes. Away from the border, the last is the first.
    std::vector<Moments> rim_moments_;
};

} // namespace orrery::tin
