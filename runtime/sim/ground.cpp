#include "runtime/sim/ground.h"

#include <algorithm>

namespace orrery::sim {
namespace {

/// A place measured from a terrain's first sample: along its rows, and down its columns.
template <typename T>
struct OnTerrain {
    T east;
    T south;
};

OnTerrain<Length> offset_on(const pack::Terrain& terrain, Length x, Length y) {
    const Point offset{x - terrain.x, y - terrain.y, {}};
    return {along(offset, {terrain.row_x, terrain.row_y, {}}) + terrain.width / 2,
            along(offset, {-terrain.row_y, terrain.row_x, {}}) + terrain.height / 2};
}

OnTerrain<Scalar> in_cells(const pack::Terrain& terrain, OnTerrain<Length> offset) {
    const auto cells = [](Length length, Length extent, std::int32_t samples) {
        return Scalar{saturate(std::int64_t{length.raw} * (samples - 1) * Scalar::one / extent.raw)};
    };
    return {cells(offset.east, terrain.width, terrain.columns), cells(offset.south, terrain.height, terrain.rows)};
}

/// `place` is within the grid.
Length altitude_in_grid(const pack::Ground& ground, OnTerrain<Scalar> place) {
    const std::int32_t column = std::min(place.east.floor(), ground.terrain.columns - 2);
    const std::int32_t row = std::min(place.south.floor(), ground.terrain.rows - 2);
    const Scalar east = place.east - Scalar::whole(column);
    const Scalar south = place.south - Scalar::whole(row);
    const Length first = ground.altitude_of_sample(column, row);
    const Length corner =
        east > south ? ground.altitude_of_sample(column + 1, row) : ground.altitude_of_sample(column, row + 1);
    const Length last = ground.altitude_of_sample(column + 1, row + 1);
    return first + (corner - first) * std::max(east, south) + (last - corner) * std::min(east, south);
}

template <typename Visit>
void for_each_terrain_near(const pack::LevelView& level, const Sweep& sweep, Visit visit) {
    if (level.terrains.size() == 1) {
        visit(level.terrains.front());
    } else {
        sweep.for_each_near(level.terrain_tree, {}, [&](std::size_t index) { visit(level.terrains[index]); });
    }
}

struct SampleRange {
    std::int32_t first = 0;
    std::int32_t last = 0;
};

/// The samples around a move along one axis, with a margin. Rounding a cell of 1 m or more errs by at
/// most one sample.
SampleRange samples_around(Length from, Length to, Length extent, std::int32_t count) {
    const Length cell = extent / (count - 1);
    if (cell < Length::whole(1)) {
        return {0, count - 1};
    }
    return {std::max(std::min(from, to).raw / cell.raw - 1, 0),
            std::min(std::max(from, to).raw / cell.raw + 2, count - 1)};
}

/// A quick test, with no long division. True is always right, and false proves nothing.
bool is_well_above(const pack::Ground& ground, OnTerrain<Length> from, OnTerrain<Length> to, Length altitude) {
    constexpr std::int32_t most_samples_a_side = 8;
    const pack::Terrain& terrain = ground.terrain;
    const SampleRange columns = samples_around(from.east, to.east, terrain.width, terrain.columns);
    const SampleRange rows = samples_around(from.south, to.south, terrain.height, terrain.rows);
    if (std::max(columns.last - columns.first, rows.last - rows.first) >= most_samples_a_side) {
        return false;
    }
    std::int16_t highest = INT16_MIN;
    for (std::int32_t row = rows.first; row <= rows.last; ++row) {
        for (std::int32_t column = columns.first; column <= columns.last; ++column) {
            highest = std::max(highest, ground.samples[static_cast<std::size_t>(row * terrain.columns + column)]);
        }
    }
    return altitude > terrain.middle + Length::whole(highest) * terrain.metres_per_step;
}

/// A move over one terrain. The edges of its triangles lie on three sets of lines: its columns, its rows and its
/// diagonals.
class GridMove {
public:
    GridMove(const pack::Ground& ground, const Sweep& sweep, OnTerrain<Length> from, OnTerrain<Length> to)
        : ground_(ground),
          sweep_(sweep),
          from_(in_cells(ground.terrain, from)),
          to_(in_cells(ground.terrain, to)),
          last_{ground.terrain.columns - 1, ground.terrain.rows - 1} {}

    /// Lowers `first` to the share of the move at any earlier crossing that is under the ground.
    void find_buried_crossing(std::optional<Unit>& first) const {
        try_lines(from_.east, to_.east, 0, last_.east, first);
        try_lines(from_.south, to_.south, 0, last_.south, first);
        try_lines(from_.east - from_.south, to_.east - to_.south, -last_.south, last_.east, first);
    }

private:
    /// Tests one set of lines, which lie at the whole numbers from `least` to `most`, on the scale of
    /// `from` and `to`.
    void try_lines(Scalar from, Scalar to, std::int32_t least, std::int32_t most,
                   std::optional<Unit>& first) const {
        const std::int32_t last_line = std::min(std::max(from, to).floor(), most);
        for (std::int32_t line = std::max(std::min(from, to).floor() + 1, least); line <= last_line; ++line) {
            const Unit share = Unit::ratio((Scalar::whole(line) - from).raw, (to - from).raw);
            if ((!first || share < *first) && is_buried(share)) {
                first = share;
            }
        }
    }

    bool is_buried(Unit share) const {
        constexpr Scalar rounding{4}; // Rounding must not put a crossing of the border outside the terrain.
        const OnTerrain<Scalar> place{from_.east + (to_.east - from_.east) * share,
                                      from_.south + (to_.south - from_.south) * share};
        const OnTerrain<Scalar> inside{std::clamp(place.east, {}, Scalar::whole(last_.east)),
                                       std::clamp(place.south, {}, Scalar::whole(last_.south))};
        return abs(inside.east - place.east) <= rounding && abs(inside.south - place.south) <= rounding &&
               sweep_.from().z + sweep_.step().z * share <= altitude_in_grid(ground_, inside);
    }

    const pack::Ground& ground_;
    const Sweep& sweep_;
    OnTerrain<Scalar> from_;
    OnTerrain<Scalar> to_;
    OnTerrain<std::int32_t> last_; ///< The last column and row of samples.
};

} // namespace

std::optional<Length> ground_altitude(const pack::Ground& ground, Length x, Length y) {
    const pack::Terrain& terrain = ground.terrain;
    const OnTerrain<Length> offset = offset_on(terrain, x, y);
    if (offset.east.raw < 0 || offset.east > terrain.width || offset.south.raw < 0 ||
        offset.south > terrain.height) {
        return std::nullopt;
    }
    return altitude_in_grid(ground, in_cells(terrain, offset));
}

Length surface_altitude(const pack::LevelView& level, Length x, Length y) {
    Length highest = level.rules->sea_level;
    for_each_terrain_near(level, Sweep({x, y, {}}, {}), [&](const pack::Terrain& terrain) {
        highest = std::max(highest, ground_altitude(level.ground(terrain), x, y).value_or(highest));
    });
    return highest;
}

std::optional<Unit> first_buried_crossing(const pack::LevelView& level, const Sweep& sweep) {
    std::optional<Unit> first;
    const Point end = sweep.from() + sweep.step();
    const Length lowest = std::min(sweep.from().z, end.z);
    for_each_terrain_near(level, sweep, [&](const pack::Terrain& terrain) {
        if (lowest > terrain.top()) {
            return;
        }
        const pack::Ground ground = level.ground(terrain);
        const OnTerrain<Length> from = offset_on(terrain, sweep.from().x, sweep.from().y);
        const OnTerrain<Length> to = offset_on(terrain, end.x, end.y);
        if (!is_well_above(ground, from, to, lowest)) {
            GridMove(ground, sweep, from, to).find_buried_crossing(first);
        }
    });
    return first;
}

} // namespace orrery::sim
