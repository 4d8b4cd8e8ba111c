#pragma once

#include "pipeline/assets/tin/tin.h"

#include <algorithm>

namespace orrery::tin {

using Triangle = std::array<TinVertex, 3>;

/// Positive for the mesh's winding.
inline std::int64_t doubled_area(const TinVertex& a, const TinVertex& b, const TinVertex& c) {
    return std::int64_t{b.row - a.row} * (c.column - a.column) -
           std::int64_t{b.column - a.column} * (c.row - a.row);
}

inline std::int64_t squared_distance(const TinVertex& a, const TinVertex& b) {
    const std::int64_t across = b.column - a.column;
    const std::int64_t down = b.row - a.row;
    return across * across + down * down;
}

/// The longest side over the altitude on it: 2 for half a square, and large for a sliver.
inline double aspect_of(const Triangle& triangle) {
    const auto& [a, b, c] = triangle;
    const std::int64_t longest = std::max({squared_distance(a, b), squared_distance(b, c), squared_distance(c, a)});
    return static_cast<double>(longest) / static_cast<double>(doubled_area(a, b, c));
}

/// A height at a triangle's first corner, and its rise for each column and row from there.
struct Plane {
    double height = 0;
    double per_column = 0;
    double per_row = 0;
};

/// The plane that has the given heights over the corners.
inline Plane plane_over(const Triangle& triangle, double at_a, double at_b, double at_c) {
    const auto& [a, b, c] = triangle;
    const double scale = 1 / static_cast<double>(doubled_area(a, b, c));
    const double to_b = (at_b - at_a) * scale;
    const double to_c = (at_c - at_a) * scale;
    return {at_a, to_c * (b.row - a.row) - to_b * (c.row - a.row),
            to_b * (c.column - a.column) - to_c * (b.column - a.column)};
}

inline double height_over(const Triangle& triangle, const TinVertex& place) {
    const auto& [a, b, c] = triangle;
    const Plane plane = plane_over(triangle, a.height, b.height, c.height);
    return plane.height + plane.per_column * (place.column - a.column) + plane.per_row * (place.row - a.row);
}

/// Steps down an edge that is not level, counting the samples to its left in each row.
///
/// A triangle owns the samples left of its right side and not left of its left side, so each sample has one owner.
/// The grid's last column counts as left of the border, and its last row goes with the edges that end there.
class EdgeWalk {
public:
    /// Sees only every `stride`th row and column, and numbers them accordingly.
    EdgeWalk(const TinVertex& top, const TinVertex& bottom, Size grid, int stride = 1)
        : first_row((top.row + stride - 1) / stride),
          end_row((bottom.row + (bottom.row == grid.height - 1 ? 1 : 0) + stride - 1) / stride),
          divisor_(std::int64_t{bottom.row - top.row} * stride) {
        const std::int64_t across = bottom.column - top.column;
        const bool is_right_border = across == 0 && top.column == grid.width - 1;
        const std::int64_t start = std::int64_t{top.column + (is_right_border ? 1 : 0)} * (bottom.row - top.row) +
                                   across * (first_row * stride - top.row) + divisor_ - 1;
        count_ = start / divisor_;
        remainder_ = start % divisor_;
        count_step_ = across * stride / divisor_;
        remainder_step_ = across * stride % divisor_;
        if (remainder_step_ < 0) {
            remainder_step_ += divisor_;
            --count_step_;
        }
    }

    /// The count for `first_row` at the first call, and then for each row after it.
    int next() {
        const auto count = static_cast<int>(count_);
        remainder_ += remainder_step_;
        const std::int64_t carry = remainder_ >= divisor_ ? 1 : 0;
        remainder_ -= divisor_ & -carry;
        count_ += count_step_ + carry;
        return count;
    }

    int first_row;
    int end_row;

private:
    std::int64_t divisor_;
    std::int64_t count_;
    std::int64_t remainder_;
    std::int64_t count_step_;
    std::int64_t remainder_step_;
};

} // namespace orrery::tin
