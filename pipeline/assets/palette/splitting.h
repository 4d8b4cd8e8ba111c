#pragma once

#include "pipeline/assets/palette/histogram.h"

namespace orrery::quantise {

/// A first guess at `count` centres: cuts the cluster with the most error at its mean, across its widest channel,
/// until there are enough. There must be at least `count` bins.
std::vector<Point> split_into_clusters(std::vector<Bin> bins, std::size_t count);

} // namespace orrery::quantise
