#pragma once

#include <array>
#include <cmath>
#include <cstdint>

/// A field sampled on a grid over a square. The loops have fixed lengths and never reorder a sum, so they
/// vectorise and still give the same bits on every processor.
namespace orrery::gravity {

/// A planet as one square sees it: from the square's centre, in px.
struct Source {
    float x = 0;
    float y = 0;
    float mass = 0;
    float fit_error = 0; ///< How badly a polynomial would fit this pull over the square.
    std::uint16_t planet = 0;
};

/// The x and y of something at `Side` x `Side` points, row by row.
template <std::size_t Side>
struct Samples {
    static constexpr std::size_t count = Side * Side;

    alignas(16) std::array<float, count> x{};
    alignas(16) std::array<float, count> y{};
};

/// Samples at Chebyshev points, from which a smooth field can be interpolated anywhere in the square.
using FarField = Samples<8>;

/// Samples at the points where a cell is fitted and its error judged, which include its corners.
using CellField = Samples<4>;

/// The points themselves, from -1 to 1.
const FarField& far_points();
const CellField& cell_points();

/// A far field as it is over one quarter of its square. Quarters are numbered in reading order.
FarField far_field_of_quarter(const FarField& whole, unsigned quarter);
CellField cell_field_of_quarter(const FarField& whole, unsigned quarter);

template <std::size_t Side>
void add_pull(Samples<Side>& __restrict field, const Samples<Side>& points, float half_side_px, Source source) {
    for (std::size_t index = 0; index < Samples<Side>::count; ++index) {
        const float x = source.x - points.x[index] * half_side_px;
        const float y = source.y - points.y[index] * half_side_px;
        const float unclamped = x * x + y * y;
        // At least 1, as within 1 px is inside any planet. GCC would not vectorise the loop with `std::max` in it.
        const float squared = (unclamped + 1 + std::abs(unclamped - 1)) / 2;
        const float strength = source.mass / (squared * std::sqrt(squared));
        field.x[index] += x * strength;
        field.y[index] += y * strength;
    }
}

} // namespace orrery::gravity
