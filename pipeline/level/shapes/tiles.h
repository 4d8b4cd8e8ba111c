#pragma once

#include "formats/geometry/region.h"
#include "formats/pack/mesh_data.h"

#include <map>
#include <optional>

namespace orrery {

/// What one patch draws.
struct Tile {
    std::vector<pack::Face> faces;
    std::vector<pack::Rim> rims;

    /// Relative to the tile's corner.
    geometry::Box box() const;
};

/// Keyed by row, and then column. Tile 0, 0 has its corner at the origin.
using Tiles = std::map<std::pair<int, int>, Tile>;

/// Cuts a region into tiles, with a rim along its edges. What lies outside `frame` is left out.
Tiles cut_into_tiles(const geometry::Region& region, const geometry::Box& frame);

/// The faces of the part of a region that is in `frame`, scaled down for the minimap.
std::vector<pack::Face> map_faces_of(const geometry::Region& region, const geometry::Box& frame, double scale);

} // namespace orrery
