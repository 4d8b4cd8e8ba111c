#pragma once

#include "pipeline/assets/palette/histogram.h"

namespace orrery::quantise {

/// Swaps an entry for another shade for as long as that lowers the error (Schubert and Rousseeuw's FasterPAM).
/// Tries the entries' neighbours on the lattice, and `candidates`, until about `budget` distances have been
/// measured. There must be at least two entries.
std::vector<Shade> improve_by_swaps(std::vector<Bin> bins, std::vector<Shade> entries,
                                    std::span<const Shade> candidates, std::size_t budget);

} // namespace orrery::quantise
