#pragma once

#include "formats/io/grid.h"

namespace orrery {

/// Rectangles of one size.
struct RectStock {
    Size size;
    std::size_t count = 0;
};

/// Best-fit skyline packing: the gap nearest the top takes the rectangle that fits it most snugly, and of equals
/// the earliest in `stock`. Rectangles that find no place are left out.
std::vector<Rect> fill_skyline(std::vector<RectStock> stock, Size room);

} // namespace orrery
