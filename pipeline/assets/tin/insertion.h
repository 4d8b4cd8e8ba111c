#pragma once

#include "pipeline/assets/tin/triangulation.h"

namespace orrery::tin {

/// Adds the sample furthest from the mesh, again and again, and keeps the mesh Delaunay: Garland and Heckbert's
/// greedy insertion.
///
/// An insertion can raise the largest error, so this returns the lowest that it was on the way. That is 0 if the
/// mesh ends exact but for the rounding of a float.
double insert_worst_samples(Triangulation& mesh, const Grid<float>& heights, std::size_t most_triangles);

} // namespace orrery::tin
