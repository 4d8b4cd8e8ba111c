#include "pipeline/assets/tin/moments.h"

namespace orrery::tin {
namespace {

/// The table may have the larger of these numbers of entries, at 16 bytes each.
constexpr std::size_t entries_for_any_mesh = 4'500'000;
constexpr std::size_t entries_per_triangle = 40;

Size thinned(Size size, int stride) {
    return {(size.width + stride - 1) / stride, (size.height + stride - 1) / stride};
}

/// The same sums with x and y measured from a new origin.
Moments measured_from(const Moments& sums, double x, double y) {
    Moments moved = sums;
    moved.x -= x * sums.count;
    moved.y -= y * sums.count;
    moved.xx -= x * (sums.x + moved.x);
    moved.xy -= x * sums.y + y * moved.x;
    moved.yy -= y * (sums.y + moved.y);
    moved.xz -= x * sums.z;
    moved.yz -= y * sums.z;
    return moved;
}

/// The sum over the samples of one plane's height times the other's.
inline double sum_of_products(const Moments& sums, const Plane& a, const Plane& b) {
    return a.height * (b.height * sums.count + b.per_column * sums.x + b.per_row * sums.y) +
           a.per_column * (b.height * sums.x + b.per_column * sums.xx + b.per_row * sums.xy) +
           a.per_row * (b.height * sums.y + b.per_column * sums.xy + b.per_row * sums.yy);
}

/// The sum over the samples of the plane's height times the sample's.
double sum_with_samples(const Moments& sums, const Plane& plane) {
    return plane.height * sums.z + plane.per_column * sums.xz + plane.per_row * sums.yz;
}

} // namespace

MomentTable::MomentTable(const Grid<float>& heights, std::size_t triangle_count) : size_(heights.size()) {
    while (thinned(size_, stride_).area() > std::max(entries_for_any_mesh, entries_per_triangle * triangle_count)) {
        ++stride_;
    }
    const Size kept = thinned(size_, stride_);
    left_of_ = Grid<RowSums>({kept.width + 1, kept.height});
    for (int y = 0; y < kept.height; ++y) {
        RowSums sums;
        for (int x = 0; x < kept.width; ++x) {
            const double height = heights.at(x * stride_, y * stride_);
            sums.z += height;
            sums.xz += x * height;
            left_of_.at(x + 1, y) = sums;
        }
    }
}

Moments MomentTable::along(const TinVertex& from, const TinVertex& to) const {
    if (from.row == to.row) {
        return {};
    }
    const bool is_upward = to.row < from.row;
    EdgeWalk walk(is_upward ? to : from, is_upward ? from : to, size_, stride_);
    Moments sums;
    for (int row = walk.first_row; row < walk.end_row; ++row) {
        const int columns = walk.next();
        const RowSums& left = left_of_.at(columns, row);
        const double count = columns;
        const double y = row;
        const double twice_x = count * (count - 1);
        sums.count += count;
        sums.x += twice_x;
        sums.y += count * y;
        sums.xx += twice_x * (2 * count - 1);
        sums.xy += twice_x * y;
        sums.yy += count * y * y;
        sums.z += left.z;
        sums.xz += left.xz;
        sums.yz += left.z * y;
    }
    // The divisors of the sums of the first whole numbers and of their squares are kept out of the loop.
    sums.x /= 2;
    sums.xy /= 2;
    sums.xx /= 6;
    return is_upward ? sums : Moments{} - sums;
}

HeightCost MomentTable::cost_of(const Triangle& triangle, const Moments& owned) const {
    const double stride = stride_;
    const Moments sums = measured_from(owned, triangle[0].column / stride, triangle[0].row / stride);
    const auto plane = [&](double at_a, double at_b, double at_c) {
        const Plane by_sample = plane_over(triangle, at_a, at_b, at_c);
        return Plane{by_sample.height, by_sample.per_column * stride, by_sample.per_row * stride};
    };
    // The triangle's surface is h * tent + rest.
    const Plane tent = plane(1, 0, 0);
    const Plane rest = plane(0, triangle[1].height, triangle[2].height);
    const double weight = stride * stride;
    return {weight * sum_of_products(sums, tent, tent),
            weight * 2 * (sum_of_products(sums, tent, rest) - sum_with_samples(sums, tent)),
            weight * (sum_of_products(sums, rest, rest) - 2 * sum_with_samples(sums, rest))};
}

} // namespace orrery::tin
