#pragma once

#include "formats/media/mesh.h"
#include "pipeline/terrain/shading.h"

namespace orrery {

/// Suits the console's far view.
inline constexpr std::size_t default_tmd_triangles = 2'048;

/// The finest grid of the same shape that has at most `most_triangles` (2 or more), and no more samples than
/// `source`.
Size grid_within(Size source, std::size_t most_triangles);

/// Two triangles for each cell, split as the simulation splits them. x is east, y is up and z is south, from the
/// first sample.
Mesh relief_mesh(const Relief& relief, const Shading& shading);

} // namespace orrery
