#include "tests/bench/classic_table.h"

#include <glm/geometric.hpp>

namespace orrery::test {

ClassicTable::ClassicTable(std::span<const Body> bodies, int side_px) : cells_({side_px / 64, side_px / 64}) {
    for (const Body& body : bodies) {
        sources_.push_back({body.at_px, static_cast<float>(body.gravity_px_s2 * body.radius_px * body.radius_px)});
    }
    for (int row = 0; row < cells_.height; ++row) {
        for (int column = 0; column < cells_.width; ++column) {
            cells_.at(column, row) = bake_cell(glm::vec2(column, row) * 64.0F + 32.0F);
        }
    }
}

inline glm::vec2 ClassicTable::pull_of(std::size_t source, glm::vec2 at_px) const {
    const glm::vec2 offset = sources_[source].at_px - at_px;
    const float squared = glm::dot(offset, offset);
    return offset * (sources_[source].mass / (squared * std::sqrt(squared)));
}

ClassicTable::Cell ClassicTable::bake_cell(glm::vec2 centre_px) const {
    Cell cell;
    glm::vec2 far_field(0);
    std::array<float, 6> nearest{};
    nearest.fill(INFINITY);
    for (std::size_t source = 0; source < sources_.size(); ++source) {
        const glm::vec2 offset = sources_[source].at_px - centre_px;
        const float squared = glm::dot(offset, offset);
        if (squared >= nearest.back()) {
            far_field += pull_of(source, centre_px);
            continue;
        }
        if (source >= nearest.size()) {
            far_field += pull_of(cell.near_planets.back(), centre_px);
        }
        std::size_t place = nearest.size() - 1;
        for (; place > 0 && nearest[place - 1] > squared; --place) {
            nearest[place] = nearest[place - 1];
            cell.near_planets[place] = cell.near_planets[place - 1];
        }
        nearest[place] = squared;
        cell.near_planets[place] = source;
    }
    cell.far_field = far_field;
    return cell;
}

glm::dvec2 ClassicTable::pull_at(glm::dvec2 at_px) const {
    const Cell& cell = cells_.at(static_cast<int>(at_px.x) / 64, static_cast<int>(at_px.y) / 64);
    glm::vec2 pull = cell.far_field;
    for (const std::uint16_t source : cell.near_planets) {
        pull += pull_of(source, at_px);
    }
    return pull;
}

} // namespace orrery::test
