#pragma once

#include "pipeline/assets/palette/histogram.h"

namespace orrery::quantise {

/// Moves the centres by k-means and rounds them to shades, of which some may be equal. Each breath then tries to
/// leave the local minimum: it adds a few centres where the error is high, and merges those that matter least.
std::vector<Shade> settle_centres(std::vector<Bin> bins, std::vector<Point> centres, std::size_t breaths);

} // namespace orrery::quantise
