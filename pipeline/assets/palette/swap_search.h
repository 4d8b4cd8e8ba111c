#pragma once

#include "pipeline/assets/palette/histogram.h"

namespace orrery::quantise {

/// Swaps an entry for another shade for as long as that lowers the error (Schubert and Rousseeuw's FasterPAM).
/// It tries the entries' neighbours on the lattice, and `candidates`. There must be at least two entries.
/// It stops early once it has measured about `budget` distances.
std::vector<Shade> improve_by_swaps(std::vector<Bin> bins, std::vector<Shade> entries,
                                    std::span<const Shade> candidates, std::size_t budget);

} // namespace orrery::quantise
