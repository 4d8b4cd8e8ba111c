#pragma once

#include "formats/io/grid.h"
#include "runtime/sim/world.h"

#include <glm/glm.hpp>

#include <functional>

namespace orrery {

/// How far the middle of each cell of an orbit level is from its scenery, in px. That is the fixed planets, the
/// solid props, and the solid bodies that its maker chooses. A cell inside one has 0.
class ClearanceMap {
public:
    /// Any further than this counts as this.
    static constexpr float most_px = 256;

    /// Gives the place of a solid body that counts as scenery, and nothing for one that does not.
    using Stands = std::function<std::optional<Point>(std::size_t body)>;

    ClearanceMap(const pack::LevelView& level, double cell_px, const Stands& stands);

    const Grid<float>& cells() const { return cells_; }
    float operator[](glm::ivec2 cell) const { return cells_.at(cell.x, cell.y); }

    /// A place outside the level gives the nearest cell.
    glm::ivec2 cell_of(glm::dvec2 at) const;
    glm::dvec2 middle_of(glm::ivec2 cell) const { return (glm::dvec2(cell) + 0.5) * cell_px_; }

    /// Blends the four nearest cells.
    double at(glm::dvec2 place) const;

    /// Whether no scenery, however thin, lies between two neighbouring cells.
    bool is_open_between(glm::ivec2 one, glm::ivec2 other) const;

    /// How far a circle of that radius can go from a place along a unit vector, up to `limit_px`.
    double free_way(glm::dvec2 from, glm::dvec2 way, double radius_px, double limit_px) const;

private:
    double cell_px_;
    Grid<float> cells_;
};

/// Whether a body is solid, neither spins nor follows a path, and cannot be shot away with the ship's gun.
bool is_barrier(const pack::LevelView& level, std::size_t body);

/// Where a barrier is, or is gliding to. Nothing for any other body, or while it is inactive.
std::optional<Point> stand_of(const sim::World& world, std::size_t body);

/// Calls `visit(neighbour)` for each cell of a grid that is within `reach` cells of one on both axes.
template <typename Visit>
void for_each_around(glm::ivec2 cell, Size grid, int reach, Visit visit) {
    const Rect around = Rect{cell.x, cell.y, 1, 1}.grown(reach).within(grid);
    for (int y = around.y; y < around.bottom(); ++y) {
        for (int x = around.x; x < around.right(); ++x) {
            visit(glm::ivec2(x, y));
        }
    }
}

} // namespace orrery
