#include "pipeline/assets/tin/fit_error.h"

#include <cmath>

namespace orrery::tin {
namespace {

/// The samples that a triangle owns in one row.
struct Span {
    int row = 0;
    int column = 0;
    int count = 0;
    const float* samples = nullptr;
    double height = 0; ///< The triangle's height over the first sample.
    double per_column = 0;

    double error_at(int index) const { return std::abs(samples[index] - (height + per_column * index)); }
};

template <typename Visit>
void for_each_span(const Triangle& triangle, const Grid<float>& heights, Visit visit) {
    const Plane plane = plane_over(triangle, triangle[0].height, triangle[1].height, triangle[2].height);
    Triangle by_row = triangle;
    std::ranges::sort(by_row, {}, &TinVertex::row);
    const auto& [top, middle, bottom] = by_row;

    EdgeWalk long_side(top, bottom, heights.size());
    const auto walk = [&](const TinVertex& from, const TinVertex& to) {
        if (from.row == to.row) {
            return;
        }
        EdgeWalk short_side(from, to, heights.size());
        for (int row = short_side.first_row; row < short_side.end_row; ++row) {
            const int one_end = long_side.next();
            const int other_end = short_side.next();
            const int column = std::min(one_end, other_end);
            const double height = plane.height + plane.per_row * (row - triangle[0].row) +
                                  plane.per_column * (column - triangle[0].column);
            visit(Span{row, column, std::abs(one_end - other_end), &heights.at(0, row) + column, height,
                       plane.per_column});
        }
    };
    walk(top, middle);
    walk(middle, bottom);
}

} // namespace

FitError fit_error_of(const Triangle& triangle, const Grid<float>& heights) {
    FitError fit_error;
    for_each_span(triangle, heights, [&](const Span& span) {
        for (int index = 0; index < span.count; ++index) {
            const double error = span.error_at(index);
            fit_error += {error, error * error};
        }
    });
    return fit_error;
}

WorstSample worst_sample_of(const Triangle& triangle, const Grid<float>& heights) {
    constexpr double beyond_rounding = 1 + 1e-9;
    WorstSample worst;
    double to_beat = 0;
    for_each_span(triangle, heights, [&](const Span& span) {
        for (int index = 0; index < span.count; ++index) {
            if (const double error = span.error_at(index); error > to_beat) {
                worst = {error, {span.column + index, span.row, span.samples[index]}};
                to_beat = error * beyond_rounding;
            }
        }
    });
    return worst;
}

} // namespace orrery::tin
