#pragma once

#include "formats/io/grid.h"
#include "pipeline/level/gravity/planets.h"

#include <array>

namespace orrery::test {

/// The baseline: each 64 px cell lists its six nearest planets, and holds one vector for all the others.
class ClassicTable {
public:
    /// Bakes on one thread, in one pass over the planets for each cell, with a running top six.
    ClassicTable(std::span<const Body> bodies, int side_px);

    glm::dvec2 pull_at(glm::dvec2 at_px) const;

private:
    struct Source {
        glm::vec2 at_px;
        float mass;
    };

    struct Cell {
        glm::vec2 far_field{};
        std::array<std::uint16_t, 6> near_planets{};
    };

    glm::vec2 pull_of(std::size_t source, glm::vec2 at_px) const;
    Cell bake_cell(glm::vec2 centre_px) const;

    std::vector<Source> sources_;
    Grid<Cell> cells_;
};

} // namespace orrery::test
