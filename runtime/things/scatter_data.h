#pragma once

#include "formats/base/random.h"
#include "runtime/sim/sections.h"

#include <algorithm>

/// Trees, rocks and houses, all called plants. The level is cut into square cells, and a stand has a bit for each
/// that says whether it holds a plant. The rest comes from the seed, so the simulation and every renderer agree.
namespace orrery::things::scatter {

enum class Kind : std::uint32_t { Pine, Broadleaf, Rock, House };

/// A plant's size, in the units of its `Form`.
inline constexpr std::int32_t form_span = 256;

/// A level slice of a plant.
struct Ring {
    std::int16_t height = 0; ///< Above the foot.
    std::int16_t across = 0; ///< Half of its width,
    std::int16_t along = 0;  ///< and half of its length, which lies along the plant's heading.

    bool operator==(const Ring&) const = default;
};

/// What is solid: rings from the lowest up, joined by straight sides.
struct Form {
    std::array<Ring, 9> rings{};
    std::uint8_t ring_count = 0;
    std::uint8_t is_boxy = 0; ///< The rings are rectangles, and not ellipses.

    constexpr std::span<const Ring> used_rings() const { return std::span(rings).first(ring_count); }
    constexpr std::int32_t top() const { return used_rings().back().height; }
    bool operator==(const Form&) const = default;
};

// The limits of a stand. They bound the cells that one move can touch, and keep every place within a `Length`.
inline constexpr std::size_t most_stands = 256;
inline constexpr std::int32_t most_size_in_spacings = 8;
inline constexpr std::int32_t furthest_cell_m = 250'000;

/// One scatter object. Cell 0, 0 has its north-west corner at the level's origin.
struct Stand {
    std::int32_t first_column = 0;
    std::int32_t first_row = 0;
    std::int32_t columns = 0;
    std::int32_t rows = 0;
    std::uint32_t first_word = 0; ///< Each row starts a new word, with its first column in the lowest bit.
    std::uint32_t seed = 0;
    Kind kind = Kind::Pine;
    Length spacing; ///< The side of a cell.
    Length least_size;
    Length most_size;
    Length ceiling; ///< An altitude that no plant reaches.
    Form form;

    constexpr std::int32_t words_a_row() const { return (columns + 31) / 32; }

    /// How far from its foot a plant can reach on the map.
    constexpr Length reach() const { return {most_size.raw * (form.is_boxy != 0 ? 3 : 2) / 4}; }
    bool operator==(const Stand&) const = default;
};

struct StandLook {
    std::uint32_t model = 0; ///< With 0, it is the kind's own shape.
    Rgba colour;             ///< From afar.

    bool operator==(const StandLook&) const = default;
};

inline constexpr pack::LevelSection<Stand> stands{pack::tag("SCAT")};
inline constexpr pack::LevelSection<std::uint32_t> cell_bits{pack::tag("SCBT")};
inline constexpr pack::LevelSection<StandLook> looks{pack::tag("SCLK")};

struct Plant {
    Length x;
    Length y;
    Length size;
    Angle heading;
    std::uint32_t shade = 0; ///< From 0 to 255, to vary its colour.
};

/// The plant that a cell holds if its bit is set.
[[gnu::always_inline]] constexpr Plant plant_in(const Stand& stand, std::int32_t column, std::int32_t row) {
    const auto bits_of = [&stand](std::int32_t x, std::int32_t y) {
        return scramble(stand.seed + static_cast<std::uint32_t>(x) * 0x1'0193U +
                        static_cast<std::uint32_t>(y) * 0x9E37'79B9U);
    };
    const std::uint32_t bits = bits_of(column, row);
    const auto byte = [bits](int index) { return static_cast<std::int32_t>(bits >> 8 * index & 255); };
    std::int32_t play = stand.spacing.raw;
    std::uint32_t turn = bits & 0xFF00'0000U;
    if (stand.kind == Kind::House) { // Houses keep apart, and those of one block stand square to each other.
        play = std::max(0, play - stand.most_size.raw * 5 / 4);
        turn = bits_of(column >> 2, ~(row >> 2)) + (bits & 0xC300'0000U);
    }
    const auto place = [&](std::int32_t cell, std::int32_t share) {
        return Length{cell * stand.spacing.raw + (stand.spacing.raw - play) / 2 + (play >> 8) * share};
    };
    const std::int32_t growth =
        stand.kind == Kind::Rock ? byte(2) * byte(2) >> 8 : byte(2); // Most rocks are small.
    return {place(column, byte(0)), place(row, byte(1)),
            Length{stand.least_size.raw + ((stand.most_size.raw - stand.least_size.raw) >> 8) * growth},
            Angle{static_cast<std::int32_t>(turn)}, (bits >> 24 ^ bits << 4) & 255};
}

/// The altitude of a plant's foot, from `altitude_at(x, y)`. A house's floor is level with the ground on its
/// uphill side, and its form goes on down to meet the ground on the other.
template <typename AltitudeAt>
[[gnu::always_inline]] constexpr Length foot_of(const Stand& stand, const Plant& plant, AltitudeAt altitude_at) {
    const Length middle = altitude_at(plant.x, plant.y);
    if (stand.kind != Kind::House || stand.form.rings.front().height >= 0) {
        return middle;
    }
    const Length arm{plant.size.raw / 3};
    const Length rise = std::max(abs(altitude_at(plant.x + arm, plant.y) - middle),
                                 abs(altitude_at(plant.x, plant.y + arm) - middle));
    return middle + std::min(rise, Length{plant.size.raw / 4});
}

/// The most by which a plant of the stand rises above the ground at its middle.
constexpr Length tallest_of(const Stand& stand) {
    const std::int32_t raised = stand.kind == Kind::House ? form_span / 4 : 0;
    return {(stand.most_size.raw / form_span + 1) * (stand.form.top() + raised)};
}

/// A box on the map.
struct Patch {
    Length west;
    Length north;
    Length east;
    Length south;

    constexpr Patch grown(Length by) const { return {west - by, north - by, east + by, south + by}; }
};

/// Calls `visit(column, row)` for each of the stand's cells that touches `patch` and holds a plant, until that
/// returns false. Returns whether it never did.
template <typename Visit>
[[gnu::always_inline]] constexpr bool for_each_cell(const Stand& stand, std::span<const std::uint32_t> bits,
                                                    const Patch& patch, Visit visit) {
    const auto cell_of = [&stand](Length place) {
        return place.raw / stand.spacing.raw - (place.raw % stand.spacing.raw < 0 ? 1 : 0);
    };
    const std::int32_t left = std::max(cell_of(patch.west) - stand.first_column, 0);
    const std::int32_t right = std::min(cell_of(patch.east) - stand.first_column, stand.columns - 1);
    if (left > right) {
        return true;
    }
    const std::int32_t last_row = std::min(cell_of(patch.south) - stand.first_row, stand.rows - 1);
    for (std::int32_t row = std::max(cell_of(patch.north) - stand.first_row, 0); row <= last_row; ++row) {
        const std::uint32_t* const words =
            &bits[stand.first_word + static_cast<std::size_t>(row * stand.words_a_row())];
        for (std::int32_t column = left; column <= right; ++column) {
            const std::uint32_t rest = words[column >> 5] >> (column & 31);
            if (rest == 0) {
                column |= 31;
            } else if ((rest & 1) != 0 && !visit(stand.first_column + column, stand.first_row + row)) {
                return false;
            }
        }
    }
    return true;
}

} // namespace orrery::things::scatter
