#include "runtime/land/relief.h"

#include "formats/io/real.h"

namespace orrery::land {

glm::vec3 Relief::normal_at(int column, int row) const {
    const int west = std::max(column - 1, 0);
    const int east = std::min(column + 1, altitudes_m.width - 1);
    const int north = std::max(row - 1, 0);
    const int south = std::min(row + 1, altitudes_m.height - 1);
    const glm::vec2 rise(altitudes_m.at(east, row) - altitudes_m.at(west, row),
                         altitudes_m.at(column, south) - altitudes_m.at(column, north));
    return glm::normalize(glm::vec3(-rise / (glm::vec2(cell_m()) * glm::vec2(east - west, south - north)), 1));
}

std::optional<double> Relief::altitude_at(glm::dvec2 place_m) const {
    const glm::dvec2 share = footprint.share_of(place_m);
    if (share != glm::clamp(share, 0.0, 1.0)) {
        return std::nullopt;
    }
    const glm::ivec2 cell(glm::min(share * cells(), cells() - 1.0));
    const glm::dvec2 into = share * cells() - glm::dvec2(cell);
    const double first = altitudes_m.at(cell.x, cell.y);
    const double corner = into.x > into.y ? altitudes_m.at(cell.x + 1, cell.y) : altitudes_m.at(cell.x, cell.y + 1);
    const double last = altitudes_m.at(cell.x + 1, cell.y + 1);
    return first + (corner - first) * std::max(into.x, into.y) + (last - corner) * std::min(into.x, into.y);
}

Relief relief_of(const pack::Ground& ground) {
    const pack::Terrain& terrain = ground.terrain;
    Relief relief{Grid<float>({terrain.columns, terrain.rows}),
                  {.size_m = {to_double(terrain.width), to_double(terrain.height)},
                   .centre_m = {to_double(terrain.x), to_double(terrain.y)},
                   .row_direction = {to_double(terrain.row_x), to_double(terrain.row_y)}}};
    for (int row = 0; row < terrain.rows; ++row) {
        for (int column = 0; column < terrain.columns; ++column) {
            relief.altitudes_m.at(column, row) = to_float(ground.altitude_of_sample(column, row));
        }
    }
    return relief;
}

} // namespace orrery::land
