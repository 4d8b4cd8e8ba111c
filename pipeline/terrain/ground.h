#pragma once

#include "formats/pack/level_view.h"
#include "formats/source/record.h"
#include "pipeline/terrain/relief.h"

namespace orrery {

/// The size of a terrain object: its own, or else its heightmap's, scaled if need be to what the field allows.
glm::dvec2 terrain_size_m(const Record& terrain, const Heightmap& heightmap);

/// Its own heights, or else an elevation file's, or else the field's default.
Interval terrain_heights_m(const Record& terrain, const Heightmap& heightmap);

/// A terrain object's heightmap, on the grid that the simulation uses.
Relief terrain_relief(const Record& terrain, const Heightmap& heightmap);

/// Appends the relief's heights to `samples`, spread over the whole range of an int16.
pack::Terrain pack_terrain(const Relief& relief, Pair centre_m, std::vector<std::int16_t>& samples);

} // namespace orrery
