#include "runtime/sim/ground.h"

#include <algorithm>

namespace orrery::sim {
namespace {

struct GridPlace {
    std::int32_t cell = 0;
    Scalar fraction;
};

std::optional<GridPlace> place_in_grid(Length offset, Length extent, std::int32_t samples) {
    if (offset.raw < 0 || offset > extent) {
        return std::nullopt;
    }
    const Scalar cells{static_cast<std::int32_t>(
        (std::int64_t{offset.raw} * (samples - 1) << Scalar::fraction_bits) / extent.raw)};
    const std::int32_t cell = std::min(cells.floor(), samples - 2);
    return GridPlace{cell, cells - Scalar::whole(cell)};
}

} // namespace

std::optional<Length> ground_altitude(const pack::Ground& ground, Length x, Length y) {
    const pack::Terrain& terrain = ground.terrain;
    const Point offset{x - terrain.x, y - terrain.y, {}};
    const Length along_rows = along(offset, {terrain.row_x, terrain.row_y, {}}) + terrain.width / 2;
    const Length down_columns = along(offset, {-terrain.row_y, terrain.row_x, {}}) + terrain.height / 2;
    const std::optional<GridPlace> east = place_in_grid(along_rows, terrain.width, terrain.columns);
    const std::optional<GridPlace> south = place_in_grid(down_columns, terrain.height, terrain.rows);
    if (!east || !south) {
        return std::nullopt;
    }
    const bool is_north_east_half = east->fraction > south->fraction;
    const Length first = ground.altitude_of_sample(east->cell, south->cell);
    const Length corner = is_north_east_half ? ground.altitude_of_sample(east->cell + 1, south->cell)
                                             : ground.altitude_of_sample(east->cell, south->cell + 1);
    const Length last = ground.altitude_of_sample(east->cell + 1, south->cell + 1);
    return first + (corner - first) * std::max(east->fraction, south->fraction) +
           (last - corner) * std::min(east->fraction, south->fraction);
}

Length surface_altitude(const pack::LevelView& level, Length x, Length y) {
    Length highest = level.rules->sea_level;
    for (const pack::Terrain& terrain : level.terrains) {
        highest = std::max(highest, ground_altitude(level.ground(terrain), x, y).value_or(highest));
    }
    return highest;
}

} // namespace orrery::sim
