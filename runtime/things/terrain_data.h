#pragma once

#include "runtime/sim/sections.h"

namespace orrery::pack {

/// A grid of heights. Before it is turned, its first sample is at its north-west corner and its rows run east.
struct Terrain {
    Length x; ///< `x` and `y` are the centre.
    Length y;
    Unit row_x = Unit::whole(1); ///< The direction in which its rows run.
    Unit row_y;
    Length width;
    Length height;
    std::int32_t columns = 0;
    std::int32_t rows = 0;
    std::uint32_t first_sample = 0; ///< In the heights section.
    Length middle;                  ///< The altitude of a sample of 0.
    Fixed<24> metres_per_step;

    /// An altitude that no sample exceeds.
    constexpr Length top() const { return middle + Length::whole(-INT16_MIN) * abs(metres_per_step); }
};

/// One terrain with its samples.
struct Ground {
    Terrain terrain;
    std::span<const std::int16_t> samples;

    Length altitude_of_sample(std::int32_t column, std::int32_t row) const {
        const std::int16_t sample = samples[static_cast<std::size_t>(row * terrain.columns + column)];
        return terrain.middle + Length::whole(sample) * terrain.metres_per_step;
    }
};

namespace level_section {
inline constexpr LevelSection<Terrain> terrains{tag("TERR")};
inline constexpr LevelSection<BoxNode> terrain_tree{tag("TEBX")}; ///< Only if there are several terrains.
inline constexpr LevelSection<std::int16_t> heights{tag("HGHT")};
} // namespace level_section

} // namespace orrery::pack
