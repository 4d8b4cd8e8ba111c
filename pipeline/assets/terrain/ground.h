#pragma once

#include "formats/elevation/heightmap.h"
#include "formats/source/level.h"
#include "runtime/land/cover.h"

/// What a terrain object makes of its heightmap.
namespace orrery {

/// The part of the file that the terrain uses: at least two samples each way.
Rect terrain_crop(const Record& terrain, Size file);

/// The terrain's `size`, or else the size of its crop, scaled if need be to what that field allows.
glm::dvec2 terrain_size_m(const Record& terrain, const Heightmap& heightmap);
glm::dvec2 cropped_size_m(const Record& terrain, const Heightmap& heightmap);

land::Footprint terrain_footprint(const Record& terrain, const Heightmap& heightmap);

/// The terrain's `heights`, or else the heightmap's.
Interval terrain_heights_m(const Record& terrain, const Heightmap& heightmap);

double terrain_top_m(const Record& terrain, const Heightmap& heightmap);

/// The relief on the simulation's grid, before any edits.
land::Relief unedited_relief(const Record& terrain, const Heightmap& heightmap);

/// `highest_m` is the most that `terrain_top_m` gives in the level. Edits are left out of that, so that the snow
/// stays where it is while a peak is sculpted.
land::Climate climate_of(const Record& level_settings, double highest_m);

/// Appends the relief's heights to `samples`, spread over the whole range of an int16.
pack::Terrain pack_terrain(const land::Relief& relief, std::vector<std::int16_t>& samples);

} // namespace orrery
