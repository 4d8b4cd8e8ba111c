#pragma once

#include "pipeline/assets/tin/geometry.h"

namespace orrery::tin {

/// Sums over a set of samples, where x is the column, y the row and z the height.
struct Moments {
    double count = 0;
    double x = 0;
    double y = 0;
    double xx = 0;
    double xy = 0;
    double yy = 0;
    double z = 0;
    double xz = 0;
    double yz = 0;
};

inline Moments operator+(const Moments& a, const Moments& b) {
    return {a.count + b.count, a.x + b.x, a.y + b.y,   a.xx + b.xx, a.xy + b.xy,
            a.yy + b.yy,       a.z + b.z, a.xz + b.xz, a.yz + b.yz};
}

inline Moments operator-(const Moments& a, const Moments& b) {
    return {a.count - b.count, a.x - b.x, a.y - b.y,   a.xx - b.xx, a.xy - b.xy,
            a.yy - b.yy,       a.z - b.z, a.xz - b.xz, a.yz - b.yz};
}

/// A sum of squared errors as a function of one vertex's height h, less the sum of the samples' own squares.
/// That part is the same for all meshes over the same ground.
struct HeightCost {
    double squared = 0;
    double linear = 0;
    double constant = 0;

    double at(double height) const { return (squared * height + linear) * height + constant; }

    HeightCost& operator+=(const HeightCost& other) {
        squared += other.squared;
        linear += other.linear;
        constant += other.constant;
        return *this;
    }
};

/// Running sums along the grid's rows. They give a triangle's squared error from a walk along its sides.
class MomentTable {
public:
    /// A grid too large to tabulate is thinned to every few rows and columns, and the costs are then estimates.
    MomentTable(const Grid<float>& heights, std::size_t triangle_count);

    /// An edge's moments, signed by its direction. A triangle's three add up to the moments of its samples.
    Moments along(const TinVertex& from, const TinVertex& to) const;

    /// The cost by the first corner's height. `owned` is the sum along the triangle's sides.
    HeightCost cost_of(const Triangle& triangle, const Moments& owned) const;

private:
    struct RowSums {
        double z = 0;
        double xz = 0;
    };

    Size size_;
    int stride_ = 1;
    Grid<RowSums> left_of_;
};

} // namespace orrery::tin
