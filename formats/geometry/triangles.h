#pragma once

#include "formats/geometry/region.h"

#include <array>
#include <cstdint>

namespace orrery::geometry {

/// Three indices into `corners_of(region)`, clockwise on the screen.
using Triangle = std::array<std::uint32_t, 3>;

/// Covers a region with triangles that do not overlap, and adds no corners. The outlines may touch each other.
std::vector<Triangle> triangulate(const Region& region);

} // namespace orrery::geometry
