#pragma once

#include "pipeline/assets/tin/triangulation.h"

namespace orrery::tin {

/// Lowers the squared error by flipping edges and moving vertices. `largest_error` sets a ceiling a little
/// above itself. The mesh's largest error never grows past that, and errors that start above it are brought down
/// where a flip or a move can do so.
void refine(Triangulation& mesh, const Grid<float>& heights, double largest_error);

} // namespace orrery::tin
