#pragma once

#include "pipeline/assets/drawing/shapes.h"

namespace orrery::drawing {

/// Where a Tiled map's cells lie on the screen, in each of its orientations.
class TiledGrid {
public:
    explicit TiledGrid(const Json& map);

    bool is_isometric() const { return is_isometric_; }
    bool is_hexagonal() const { return is_hexagonal_; }
    glm::dvec2 cell_size() const { return cell_; }
    glm::dvec2 map_size() const;

    /// The top left of the box round a cell.
    glm::dvec2 corner_of(glm::ivec2 cell) const;

    /// A cell's outline, from that corner.
    geometry::Outline cell_outline() const;

    /// Maps the places of objects to the screen.
    Transform projection() const;

private:
    glm::dvec2 count_;
    glm::dvec2 cell_;
    bool is_isometric_ = false;
    bool is_hexagonal_ = false;
    std::optional<int> stagger_axis_; ///< 0 if every other column is shifted, and 1 for rows.
    bool shifts_even_ = false;
    glm::dvec2 slant_{}; ///< What is cut off each corner of a cell's box.
};

/// Calls `visit` with each cell of a tile layer that has a tile, and that tile's global id with its flags.
void for_each_tile(const Json& layer, Reading& reading,
                   const std::function<void(glm::ivec2, std::uint32_t)>& visit);

std::uint32_t as_gid(double number);

} // namespace orrery::drawing
