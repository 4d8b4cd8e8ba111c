#include "pipeline/level/gravity/cell_fit.h"

#include <algorithm>
#include <limits>
#include <span>

namespace orrery::gravity {
namespace {

constexpr std::size_t terms = 9;
constexpr std::size_t padded_terms = 16;               ///< A whole number of vector registers.
constexpr std::size_t readings = 2 * CellField::count; ///< Every x, then every y.

struct Fitter {
    std::array<std::array<float, readings>, terms> basis{};          ///< Each term's value at each reading.
    std::array<std::array<float, padded_terms>, readings> inverse{}; ///< Each reading's share in each term.
};

/// The terms of `pack::GravityCell`.
void fill_basis(Fitter& fitter) {
    for (std::size_t point = 0; point < CellField::count; ++point) {
        const float u = cell_points().x[point];
        const float v = cell_points().y[point];
        const std::array<float, terms> in_x{1, 0, u, v, 0, u * u, 2 * u * v, v * v, 0};
        const std::array<float, terms> in_y{0, 1, 0, u, v, 0, u * u, 2 * u * v, v * v};
        for (std::size_t term = 0; term < terms; ++term) {
            fitter.basis[term][point] = in_x[term];
            fitter.basis[term][CellField::count + point] = in_y[term];
        }
    }
}

/// Solves the normal equations for every reading at once, by Gauss-Jordan elimination. They are positive
/// definite, so no pivot is zero.
Fitter make_fitter() {
    Fitter fitter;
    fill_basis(fitter);
    std::array<std::array<double, terms + readings>, terms> rows{};
    for (std::size_t row = 0; row < terms; ++row) {
        for (std::size_t reading = 0; reading < readings; ++reading) {
            rows[row][terms + reading] = fitter.basis[row][reading];
            for (std::size_t column = 0; column < terms; ++column) {
                rows[row][column] += fitter.basis[row][reading] * fitter.basis[column][reading];
            }
        }
    }
    for (std::size_t pivot = 0; pivot < terms; ++pivot) {
        for (std::size_t row = 0; row < terms; ++row) {
            const double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
            for (std::size_t column = 0; column < terms + readings; ++column) {
                rows[row][column] -= factor * rows[pivot][column];
            }
        }
    }
    for (std::size_t term = 0; term < terms; ++term) {
        for (std::size_t reading = 0; reading < readings; ++reading) {
            fitter.inverse[reading][term] = static_cast<float>(rows[term][terms + reading] / rows[term][term]);
        }
    }
    return fitter;
}

/// Rounds the coefficients to what the cell can hold.
void store(std::array<float, padded_terms>& coefficients, pack::GravityCell& cell) {
    constexpr int least_exponent = -40;
    constexpr int most_exponent = 16;
    constexpr int coefficient_bits = std::numeric_limits<std::int16_t>::digits;
    float largest = 0;
    for (const float coefficient : std::span(coefficients).first(terms)) {
        largest = std::max(largest, std::abs(coefficient));
    }
    int exponent = 0;
    std::frexp(largest, &exponent);
    cell.far_exponent =
        static_cast<std::int8_t>(std::clamp(exponent - coefficient_bits, least_exponent, most_exponent));
    const float step = std::ldexp(1.0F, cell.far_exponent);
    for (std::size_t term = 0; term < terms; ++term) {
        cell.far_field[term] = static_cast<std::int16_t>(
            std::lrint(std::clamp<float>(coefficients[term] / step, -INT16_MAX, INT16_MAX)));
        coefficients[term] = step * cell.far_field[term];
    }
}

} // namespace

CellField fit_far_field(const CellField& field, pack::GravityCell& cell) {
    static const Fitter fitter = make_fitter();

    std::array<float, padded_terms> coefficients{};
    for (std::size_t point = 0; point < CellField::count; ++point) {
#pragma GCC unroll 4
        for (std::size_t term = 0; term < padded_terms; ++term) {
            coefficients[term] += fitter.inverse[point][term] * field.x[point] +
                                  fitter.inverse[CellField::count + point][term] * field.y[point];
        }
    }
    store(coefficients, cell);

    CellField missed = field;
    for (std::size_t term = 0; term < terms; ++term) {
#pragma GCC unroll 4
        for (std::size_t point = 0; point < CellField::count; ++point) {
            missed.x[point] -= coefficients[term] * fitter.basis[term][point];
            missed.y[point] -= coefficients[term] * fitter.basis[term][CellField::count + point];
        }
    }
    return missed;
}

} // namespace orrery::gravity
