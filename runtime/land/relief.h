#pragma once

#include "runtime/land/colours.h"
#include "runtime/sim/level_view.h"

#include <glm/glm.hpp>

#include <functional>
#include <memory>
#include <optional>

/// The ground in floating point, as the renderer, the editor and the bake share it. A bake's bytes come from here,
/// so it uses nothing but arithmetic and square roots. x is east, y south and z up.
namespace orrery::land {

/// The rectangle that a terrain covers. A share runs from 0, 0 at the first sample to 1, 1 at the last.
struct Footprint {
    glm::dvec2 size_m{};
    glm::dvec2 centre_m{};
    glm::dvec2 row_direction{1, 0};

    /// From the grid's axes to the level's.
    glm::dvec2 turned(glm::dvec2 vector) const {
        return row_direction * vector.x + glm::dvec2(-row_direction.y, row_direction.x) * vector.y;
    }
    glm::dvec2 unturned(glm::dvec2 vector) const {
        return {glm::dot(vector, row_direction), glm::dot(vector, glm::dvec2(-row_direction.y, row_direction.x))};
    }
    glm::dvec2 place_of(glm::dvec2 share) const { return centre_m + turned((share - 0.5) * size_m); }
    glm::dvec2 share_of(glm::dvec2 place_m) const { return unturned(place_m - centre_m) / size_m + 0.5; }
    bool operator==(const Footprint&) const = default;
};

/// How much of each surface was painted on, in the order of `pack::Surface`. What the four leave of 255 goes by
/// height and slope.
using Paint = Rgba;

struct Relief {
    Grid<float> altitudes_m;
    Footprint footprint;
    Grid<Paint> paint; ///< Empty, or one for each altitude.
    /// Its edges are the footprint's, and its colours are multiplied by its alpha. May be null.
    std::shared_ptr<const Grid<Rgba>> photo;

    glm::dvec2 cells() const { return {altitudes_m.width - 1, altitudes_m.height - 1}; }
    glm::dvec2 cell_m() const { return footprint.size_m / cells(); }
    glm::dvec2 place_of(int column, int row) const { return footprint.place_of(glm::dvec2(column, row) / cells()); }
    /// In the grid's axes.
    glm::vec3 normal_at(int column, int row) const;
    /// Uses the same two triangles to a cell as the simulation. Nothing outside the footprint.
    std::optional<double> altitude_at(glm::dvec2 place_m) const;
};

Relief relief_of(const pack::Ground& ground);

/// Interpolates a grid at a place counted in samples. A place outside the grid gives the nearest edge.
template <typename T, typename ToReal = std::identity>
auto bilinear(const Grid<T>& grid, glm::vec2 place, ToReal to_real = {}) {
    const glm::ivec2 cell(glm::floor(place));
    const glm::vec2 blend = place - glm::vec2(cell);
    const auto along_row = [&](int row) {
        return glm::mix(to_real(grid.clamped_at(cell.x, row)), to_real(grid.clamped_at(cell.x + 1, row)), blend.x);
    };
    return glm::mix(along_row(cell.y), along_row(cell.y + 1), blend.y);
}

} // namespace orrery::land
