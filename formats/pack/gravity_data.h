#pragma once

#include "formats/base/vec.h"

#include <array>
#include <span>

/// The gravity table. docs/understand/methods.md explains the method.
namespace orrery::pack {

inline constexpr int gravity_cell_bits = 6;          ///< Cells are 64 px a side,
inline constexpr int gravity_smallest_cell_bits = 3; ///< and split down to 8 px.
inline constexpr std::uint16_t no_planet = 0xFFFF;

/// A planet as a source of gravity. gravity * radius^2 is stored as `mass * 2^mass_exponent` px^3/s^2.
struct Planet {
    Length x;
    Length y;
    Length radius;
    std::int32_t mass = 0; ///< Below 2^30 in size.
    std::int16_t mass_exponent = 0;
    std::uint16_t flags = 0;

    static constexpr std::uint16_t goal_flag = 1;

    constexpr Point centre() const { return {x, y, {}}; }
};

/// With u and v running from -1 to 1 across the cell, and c for `far_field`, that field is the gradient of a cubic:
///     ax = c0 + c2 u + c3 v + c5 uu + 2 c6 uv + c7 vv
///     ay = c1 + c3 u + c4 v + c6 uu + 2 c7 uv + c8 vv      times 2^far_exponent px/s^2
struct GravityCell {
    std::array<std::int16_t, 9> far_field{};
    std::int8_t far_exponent = 0;
    std::uint8_t is_split = 0;
    std::array<std::uint16_t, 6> near_planets{}; ///< Planets to sum exactly, with `no_planet` in the unused places.

    /// A split cell holds only this: the index of its four quarters, which are in reading order.
    constexpr std::uint32_t first_quarter() const { return near_planets[0] | std::uint32_t{near_planets[1]} << 16; }

    constexpr void split_into(std::uint32_t first) {
        *this = {.is_split = 1,
                 .near_planets = {static_cast<std::uint16_t>(first), static_cast<std::uint16_t>(first >> 16)}};
    }
};

static_assert(sizeof(GravityCell) == 32);

struct GravityTable {
    std::int32_t columns = 0;
    std::int32_t rows = 0;
    std::span<const GravityCell> cells; ///< The whole cells row by row, then the quarters of split ones.
    std::span<const Planet> planets;
};

} // namespace orrery::pack
