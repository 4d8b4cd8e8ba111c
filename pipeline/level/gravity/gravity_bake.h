#pragma once

#include "pipeline/level/gravity/planets.h"

namespace orrery {

/// The cells that are off by more than 1% even when split as far as they go.
struct GravityTrouble {
    std::size_t area_px2 = 0;
    double worst_error = 0;
    glm::dvec2 worst_at_px{};
};

struct BakedGravity {
    int columns = 0;
    int rows = 0;
    std::vector<pack::GravityCell> cells;
    std::vector<pack::Planet> planets;
    GravityTrouble trouble;

    pack::GravityTable table() const { return {columns, rows, cells, planets}; }
};

/// Uses every core, and gives the same bytes for any number of cores. At most 65,535 bodies.
BakedGravity bake_gravity(std::span<const Body> bodies, glm::dvec2 level_size_px);

} // namespace orrery
