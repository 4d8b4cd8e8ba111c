#include "runtime/sim/outline.h"

#include "runtime/sim/contact.h"

namespace orrery::sim {
namespace {

/// A circle may sink this far without a touch. Otherwise rounding would stop one that slides along an edge.
constexpr Length tolerance{8};

/// A point is swept as a circle this large, so that it cannot slip between two edges at their corner.
constexpr Length least_radius = Length::ratio(1, 16);

[[gnu::always_inline]] inline Length dot(Length x, Length y, Unit unit_x, Unit unit_y) {
    return {saturate((std::int64_t{x.raw} * unit_x.raw + std::int64_t{y.raw} * unit_y.raw) >> Unit::fraction_bits)};
}

constexpr std::uint64_t squared(Length length) {
    return static_cast<std::uint64_t>(std::int64_t{length.raw} * length.raw);
}

bool is_clockwise(pack::FlatPoint first, pack::FlatPoint second, pack::FlatPoint third) {
    return std::int64_t{(second.x - first.x).raw} * (third.y - first.y).raw >
           std::int64_t{(second.y - first.y).raw} * (third.x - first.x).raw;
}

/// How far along an edge a place is, given its offset from the edge's start.
Length way_along(const pack::Edge& edge, Length x, Length y) {
    return dot(x, y, -edge.normal_y, edge.normal_x);
}

/// What a moving circle covers along one axis, with a margin for rounding.
class SweptRange {
public:
    SweptRange(Length from, Length step, Length radius)
        : low_(from + std::min(step, Length{}) - radius - least_radius),
          high_(from + std::max(step, Length{}) + radius + least_radius) {}

    bool overlaps(Length one, Length other) const {
        return std::max(one.raw, other.raw) >= low_.raw && std::min(one.raw, other.raw) <= high_.raw;
    }

private:
    Length low_;
    Length high_;
};

/// Finds the first touch among edges and corners. A touch is looked for `tolerance` inside the circle's rim, and
/// then backed off to the rim.
class TouchSearch {
public:
    TouchSearch(const Sweep& sweep, Length radius)
        : from_(sweep.from()),
          step_(sweep.step()),
          radius_(std::max(radius, least_radius)),
          is_two_sided_(radius.raw == 0),
          across_(from_.x, step_.x, radius_),
          down_(from_.y, step_.y, radius_) {}

    const std::optional<Touch>& first() const { return first_; }
    Length radius() const { return radius_; }

    /// A quick test, which rules out most of a cell's edges.
    bool may_meet(const pack::Edge& edge) const {
        return across_.overlaps(edge.from.x, edge.to.x) && down_.overlaps(edge.from.y, edge.to.y);
    }

    /// Each corner is the start of one edge.
    void meet(const pack::Edge& edge) {
        const Length x = from_.x - edge.from.x;
        const Length y = from_.y - edge.from.y;
        const Length height = dot(x, y, edge.normal_x, edge.normal_y);
        const Length descent = -dot(step_.x, step_.y, edge.normal_x, edge.normal_y);
        if (std::min(height, height - descent) >= radius_ || std::max(height, height - descent) <= -radius_) {
            return;
        }
        if (height.raw >= 0) {
            meet_side(edge, {edge.normal_x, edge.normal_y, {}}, height, descent);
        } else if (is_two_sided_) {
            meet_side(edge, {-edge.normal_x, -edge.normal_y, {}}, -height, -descent);
        }
        meet_corner({-x, -y, {}});
    }

    /// `offset` leads from the circle's start to the corner.
    void meet_corner(Point offset) {
        const auto is_beside = [this](Length place, Length step) {
            return place < std::min(step, Length{}) - radius_ || place > std::max(step, Length{}) + radius_;
        };
        if (is_beside(offset.x, step_.x) || is_beside(offset.y, step_.y)) {
            return;
        }
        if (length_.raw == 0) {
            length_ = length(step_);
            way_ = direction_of(step_);
        }
        const Length ahead = dot(offset.x, offset.y, way_.x, way_.y);
        const Length aside = dot(offset.x, offset.y, -way_.y, way_.x);
        if (ahead.raw <= 0 ||
            squared(aside) + squared(std::max(ahead - length_, Length{})) >= squared(radius_ - tolerance)) {
            return;
        }
        const Length half_chord{saturate(square_root(squared(radius_) - squared(aside)))};
        const Length gone = std::clamp(ahead - half_chord, Length{}, length_);
        Touch touch{.share = Unit::ratio(gone.raw, length_.raw),
                    .depth = gone.raw > 0 ? Length{} : std::max(radius_ - length(offset), Length{})};
        if (!first_ || touch.comes_before(*first_)) {
            touch.normal = direction_of(scaled(way_, gone) - offset);
            first_ = touch;
        }
    }

private:
    void meet_side(const pack::Edge& edge, Direction normal, Length height, Length descent) {
        constexpr Length overhang{4}; // Covers the rounding between a side and its corners.
        const Length gap = height - radius_;
        if (descent.raw <= 0 || descent <= gap + tolerance) {
            return;
        }
        const auto share_of = [descent](Length fall) {
            return fall.raw > 0 ? Unit::ratio(fall.raw, descent.raw) : Unit{};
        };
        const Unit sunk = share_of(gap + tolerance);
        const Length way =
            way_along(edge, from_.x + step_.x * sunk - edge.from.x, from_.y + step_.y * sunk - edge.from.y);
        if (way < -overhang || way > edge.length + overhang) {
            return;
        }
        const Touch touch{share_of(gap), std::max(-gap, Length{}), normal};
        if (!first_ || touch.comes_before(*first_)) {
            first_ = touch;
        }
    }

    Point from_;
    Point step_;
    Length radius_;
    bool is_two_sided_;
    SweptRange across_;
    SweptRange down_;
    Length length_; ///< The step's length and direction are slow to find, so they wait for the first corner.
    Direction way_;
    std::optional<Touch> first_;
};

} // namespace

std::optional<Touch> touch_circle(const Sweep& sweep, Length radius) {
    TouchSearch search(sweep, radius);
    if (sweep.step() != Point{}) {
        search.meet_corner(-sweep.from());
    }
    return search.first();
}

bool crosses(const pack::Edge& edge, pack::FlatPoint from, pack::FlatPoint to) {
    return is_clockwise(edge.from, edge.to, from) != is_clockwise(edge.from, edge.to, to) &&
           is_clockwise(from, to, edge.from) != is_clockwise(from, to, edge.to);
}

template <typename Visit>
void OutlineView::for_each_edge_in(Point one, Point other, Length margin, Visit visit) const {
    const auto cells_between = [&](Length first, Length second, Length corner, std::int32_t count) {
        return std::pair(
            std::max((std::min(first, second) - margin - corner).raw >> outline_.cell_bits, 0),
            std::min((std::max(first, second) + margin - corner).raw >> outline_.cell_bits, count - 1));
    };
    const auto [left, right] = cells_between(one.x, other.x, outline_.corner.x, outline_.columns);
    const auto [top, bottom] = cells_between(one.y, other.y, outline_.corner.y, outline_.rows);
    for (std::int32_t row = top; row <= bottom && left <= right; ++row) {
        // The cells of a row lie together, and so do their edges.
        const pack::GridCell* const cells =
            &level_.grid_cells[outline_.first_cell] + std::ptrdiff_t{row} * outline_.columns;
        for (std::uint32_t entry = cells[left].first_entry(); entry < cells[right + 1].first_entry(); ++entry) {
            visit(level_.edges[level_.cell_edges[entry]]);
        }
    }
}

bool OutlineView::contains(Point at) const {
    const std::int32_t column = (at.x - outline_.corner.x).raw >> outline_.cell_bits;
    const std::int32_t row = (at.y - outline_.corner.y).raw >> outline_.cell_bits;
    if (column < 0 || column >= outline_.columns || row < 0 || row >= outline_.rows) {
        return false;
    }
    const pack::FlatPoint corner{outline_.corner.x + Length{column << outline_.cell_bits},
                                 outline_.corner.y + Length{row << outline_.cell_bits}};
    const auto cell = static_cast<std::uint32_t>(row * outline_.columns + column);
    bool is_inside = (level_.grid_cells[outline_.first_cell + cell].bits & pack::GridCell::inside_bit) != 0;
    for_each_edge_in(at, at, {},
                     [&](const pack::Edge& edge) { is_inside = is_inside != crosses(edge, corner, {at.x, at.y}); });
    return is_inside;
}

std::optional<Touch> OutlineView::first_touch(const Sweep& sweep, Length radius) const {
    const Point step = sweep.step();
    if (step == Point{}) {
        return std::nullopt;
    }
    TouchSearch search(sweep, radius);
    const auto meet = [&search](const pack::Edge& edge) {
        if (search.may_meet(edge)) {
            search.meet(edge);
        }
    };
    const std::int32_t pieces = 1 + (std::max(abs(step.x), abs(step.y)).raw >> outline_.cell_bits);
    // A long sweep visits the cells along it piece by piece, as far as its first touch.
    const Unit piece = whole_tick / pieces;
    Point from = sweep.from();
    for (std::int32_t count = 1; count <= pieces; ++count) {
        const Point to = sweep.from() + (count == pieces ? step : step * (piece * count));
        for_each_edge_in(from, to, search.radius(), meet);
        if (search.first() && search.first()->share < piece * count) {
            break;
        }
        from = to;
    }
    return search.first();
}

std::optional<Point> OutlineView::nearest_within(Point at, Length reach) const {
    std::optional<Point> nearest;
    std::uint64_t least = squared(reach);
    for_each_edge_in(at, at, reach, [&](const pack::Edge& edge) {
        const Length way =
            std::max(std::min(way_along(edge, at.x - edge.from.x, at.y - edge.from.y), edge.length), Length{});
        const Point place = edge.from.point() + scaled(Direction{-edge.normal_y, edge.normal_x, {}}, way);
        if (const std::uint64_t distance = raw_length_squared(place - at); distance < least) {
            least = distance;
            nearest = place;
        }
    });
    return nearest;
}

} // namespace orrery::sim
