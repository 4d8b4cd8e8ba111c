#include "runtime/sim/gravity.h"

#include <algorithm>

namespace orrery::sim {
namespace {

/// Terms are summed with four bits to spare, and rounded once.
constexpr int sum_bits = Acceleration::fraction_bits + 4;

struct PullSum {
    std::int64_t x = 0;
    std::int64_t y = 0;
};

constexpr int falloff_step_bits = 8;
constexpr std::size_t falloff_steps_per_unit = 1U << falloff_step_bits;
using FalloffTable = std::array<std::int32_t, 3 * falloff_steps_per_unit + 1>;

/// m^-1.5 for m from 1 to 4. Interpolating it is good to 8e-6, and saves a square root and a division.
consteval FalloffTable make_falloff() {
    FalloffTable table{};
    for (std::size_t step = 0; step < table.size(); ++step) {
        const double m = 1 + static_cast<double>(step) / falloff_steps_per_unit;
        double root = 1.5;
        for (int round = 0; round < 6; ++round) {
            root = (root + m / root) / 2;
        }
        table[step] = static_cast<std::int32_t>(Unit::one / (m * root));
    }
    return table;
}

constexpr FalloffTable falloff = make_falloff();

[[gnu::flatten]] void add_planet(const pack::Planet& planet, Point at, PullSum& sum) {
    constexpr int between_bits = 16;
    constexpr int m_bits = falloff_step_bits + between_bits;

    // The squared distance is m * 2^exponent, with m from 1 to 4 and an even exponent.
    const Point offset = planet.centre() - at;
    const std::uint64_t squared =
        std::max(raw_length_squared(offset), raw_length_squared(Point{std::max(planet.radius, Length::whole(1))}));
    const int exponent = (static_cast<int>(std::bit_width(squared)) - 1) & ~1;
    const auto m = static_cast<std::uint32_t>(squared >> (exponent - m_bits));

    const std::size_t step = (m >> between_bits) - falloff_steps_per_unit;
    const auto between = static_cast<std::int32_t>(m % (1U << between_bits));
    const std::int32_t inverse_cube =
        falloff[step] +
        static_cast<std::int32_t>(std::int64_t{falloff[step + 1] - falloff[step]} * between >> between_bits);
    const auto strength =
        static_cast<std::int32_t>(std::int64_t{planet.mass} * inverse_cube >> Unit::fraction_bits);

    // No planet within the format's limits needs less than 4; the floor keeps the sum from overflowing.
    const int shift = std::max(4, 3 * exponent / 2 - 2 * Length::fraction_bits - planet.mass_exponent - sum_bits);
    sum.x += shift_rounded(std::int64_t{strength} * offset.x.raw, shift);
    sum.y += shift_rounded(std::int64_t{strength} * offset.y.raw, shift);
}

/// The pull of distant planets. `u` and `v` run from -1 to 1 across the cell, with 15 fraction bits.
PullSum far_field(const pack::GravityCell& cell, std::int32_t u, std::int32_t v) {
    constexpr int bits = 15;
    constexpr int largest_exponent = 16;

    const std::int32_t uu = (u * u) >> bits;
    const std::int32_t uv2 = (u * v) >> (bits - 1);
    const std::int32_t vv = (v * v) >> bits;
    const auto term = [&cell](std::size_t index, std::int32_t factor) {
        return std::int64_t{cell.far_field[index]} * factor;
    };
    const std::int64_t x = term(0, 1 << bits) + term(2, u) + term(3, v) + term(5, uu) + term(6, uv2) + term(7, vv);
    const std::int64_t y = term(1, 1 << bits) + term(3, u) + term(4, v) + term(6, uu) + term(7, uv2) + term(8, vv);
    const int shift = bits - sum_bits - std::min<int>(cell.far_exponent, largest_exponent);
    return {shift_rounded(x, shift), shift_rounded(y, shift)};
}

Vec<Acceleration> rounded(PullSum sum) {
    constexpr int spare_bits = sum_bits - Acceleration::fraction_bits;
    return {{saturate(shift_rounded(sum.x, spare_bits))}, {saturate(shift_rounded(sum.y, spare_bits))}, {}};
}

} // namespace

Vec<Acceleration> gravity_at(const pack::GravityTable& table, Point at) {
    if (table.columns == 0 || table.rows == 0) {
        return {};
    }
    int cell_bits = pack::gravity_cell_bits + Length::fraction_bits;
    const std::int32_t x = std::clamp(at.x.raw, 0, (table.columns << cell_bits) - 1);
    const std::int32_t y = std::clamp(at.y.raw, 0, (table.rows << cell_bits) - 1);

    const pack::GravityCell* cell =
        &table.cells[static_cast<std::size_t>((y >> cell_bits) * table.columns + (x >> cell_bits))];
    while (cell->is_split != 0) {
        if (--cell_bits < pack::gravity_smallest_cell_bits + Length::fraction_bits) {
            return {};
        }
        const auto quarter = static_cast<std::uint32_t>((y >> cell_bits & 1) * 2 + (x >> cell_bits & 1));
        cell = &table.cells[cell->first_quarter() + quarter];
    }

    const auto across_cell = [cell_bits](std::int32_t raw) {
        return ((raw % (1 << cell_bits) * 2) >> (cell_bits - 15)) - (1 << 15);
    };
    PullSum sum = far_field(*cell, across_cell(x), across_cell(y));
    for (const std::uint16_t planet : cell->near_planets) {
        if (planet != pack::no_planet) {
            add_planet(table.planets[planet], at, sum);
        }
    }
    return rounded(sum);
}

Vec<Acceleration> pull_of(pack::Planet planet, Point centre, Point at) {
    planet.x = centre.x;
    planet.y = centre.y;
    PullSum sum;
    add_planet(planet, at, sum);
    return rounded(sum);
}

} // namespace orrery::sim
