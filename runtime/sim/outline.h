#pragma once

#include "runtime/sim/level_view.h"
#include "runtime/sim/sweep.h"

#include <optional>

/// Circles against one shape, in that shape's own frame.
namespace orrery::sim {

/// Where a moving circle first touches a shape.
struct Touch {
    Unit share;       ///< How much of the sweep comes first.
    Length depth;     ///< How far the circle overlapped the shape before it moved.
    Direction normal; ///< Out of the shape.

    /// Of two touches at once, the deeper is the true surface. The other is a corner that lies in a seam.
    bool comes_before(const Touch& other) const {
        return share != other.share ? share < other.share : depth > other.depth;
    }
};

/// The first touch on a circle of `radius` about the origin.
std::optional<Touch> touch_circle(const Sweep& sweep, Length radius);

/// Whether the straight line between two places crosses an edge. A line through a corner crosses just one of the
/// corner's two edges, or both or neither where it only grazes.
bool crosses(const pack::Edge& edge, pack::FlatPoint from, pack::FlatPoint to);

class OutlineView {
public:
    OutlineView(const pack::LevelView& level, std::size_t outline)
        : level_(level), outline_(level.outlines[outline]) {}

    bool contains(Point at) const;

    /// A circle only touches what it moves towards, and may leave the inside. A `radius` of 0 is a shot or a line
    /// of sight, which touches an edge from either side.
    std::optional<Touch> first_touch(const Sweep& sweep, Length radius) const;

    /// The nearest point of the outline, if that is within `reach`.
    std::optional<Point> nearest_within(Point at, Length reach) const;

private:
    /// Calls `visit(edge)` for the edges of each cell that a box overlaps. An edge may come more than once.
    template <typename Visit>
    void for_each_edge_in(Point one, Point other, Length margin, Visit visit) const;

    const pack::LevelView& level_;
    const pack::Outline& outline_;
};

} // namespace orrery::sim
