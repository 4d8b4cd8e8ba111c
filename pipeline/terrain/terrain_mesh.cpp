#include "pipeline/terrain/terrain_mesh.h"

#include <algorithm>

namespace orrery {

Size grid_within(Size source, std::size_t most_triangles) {
    const Size cells{source.width - 1, source.height - 1};
    if (2 * cells.area() <= most_triangles) {
        return source;
    }
    const auto most_cells = static_cast<int>(most_triangles / 2);
    const double even_rows = std::sqrt(static_cast<double>(most_cells) * cells.height / cells.width);
    const int rows = std::clamp(static_cast<int>(even_rows), 1, std::min(most_cells, cells.height));
    return {std::min(most_cells / rows, cells.width) + 1, rows + 1};
}

Mesh relief_mesh(const Relief& relief, const Shading& shading) {
    const Grid<float>& altitudes = relief.altitudes_m;
    const auto width = static_cast<std::uint32_t>(altitudes.width);
    Mesh mesh{.colours = shade_relief(relief, shading).cells};
    for (int row = 0; row < altitudes.height; ++row) {
        for (int column = 0; column < altitudes.width; ++column) {
            const auto here = static_cast<std::uint32_t>(mesh.positions_m.size());
            const glm::dvec2 place = glm::dvec2(column, row) * relief.cell_m();
            const glm::vec3 normal = relief.normal_at(column, row);
            mesh.positions_m.emplace_back(place.x, altitudes.at(column, row), place.y);
            mesh.normals.emplace_back(normal.x, normal.z, normal.y);
            if (column + 1 < altitudes.width && row + 1 < altitudes.height) {
                mesh.triangles.push_back({here, here + width, here + width + 1});
                mesh.triangles.push_back({here, here + width + 1, here + 1});
            }
        }
    }
    return mesh;
}

} // namespace orrery
