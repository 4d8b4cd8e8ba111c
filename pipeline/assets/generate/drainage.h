#pragma once

#include "pipeline/assets/generate/field.h"

namespace orrery::generate {

/// One sample's way downhill. Samples are named by their index in `Grid::cells`.
struct Flow {
    std::uint32_t from = 0;
    std::uint32_t to = 0; ///< The same as `from` where water leaves by the edge.
    float run_m = 0;

    bool is_outlet() const { return to == from; }
};

struct Drainage {
    std::vector<Flow> flows; ///< One for each sample above 0, and each after the one that it feeds.
    Field catchments_m2;     ///< The area that drains through each sample.
};

/// Raises each closed hollow until it drains to the edge or to the sea, which is whatever is not above 0. Returns
/// the samples above the sea, lowest first.
std::vector<std::uint32_t> fill_hollows(Field& heights_m);

/// Fills the hollows and sends each sample's water to a lower neighbour. `key` seeds the choice between them.
Drainage drain(Field& heights_m, std::uint32_t key);

} // namespace orrery::generate
