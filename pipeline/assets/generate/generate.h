#pragma once

#include "formats/io/grid.h"

#include <array>
#include <cstdint>
#include <string_view>

namespace orrery {

enum class Landform { Coast, Island, Mountains };
inline constexpr std::array<std::string_view, 3> landform_names{"coast", "island", "mountains"};

inline constexpr double generated_black_m = -100;
inline constexpr double generated_white_m = 1'100;
inline constexpr double generated_side_m = 16'000;

struct TerrainRecipe {
    std::uint32_t seed = 1;
    Landform landform = Landform::Coast;
    int samples = 513;    ///< Along each side, from 33 to 2,049.
    double erosion = 0.5; ///< From 0, which is none, to 1.
};

/// Black is -100 m and white is 1,100 m, with the sea at 0, on a square meant to be about 16 km a side. North is at
/// the top. A recipe gives the same bytes on any number of threads, and the same large shapes at any size. A number
/// outside its range is taken as the nearer end.
Grid<std::uint16_t> generate_terrain(const TerrainRecipe& recipe);

} // namespace orrery
