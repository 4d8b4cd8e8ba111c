#pragma once

#include "runtime/land/relief.h"

#include <array>
#include <span>
#include <vector>

namespace orrery::land {

/// The view of a relief, and how much detail it needs.
struct Sight {
    glm::dvec3 eye_m{};
    std::span<const glm::vec3> sides; ///< The inward normals of the planes through the eye that bound the picture.
    float most_error = 0;             ///< A cell is split if its heights are off by more than this, in radians,
    float least_cell = 0;             ///< unless it is already smaller than this.
    float lowest_m = -1e9F;           ///< Ground that is all below this is left out,
    float highest_m = 1e9F;           ///< and so is ground that is all above this.
};

/// A square of `patch_cells` cells a side, each of which spans `stride` of the relief's.
struct Patch {
    glm::ivec2 first_sample{};
    int stride = 1;
    std::array<bool, 4> meets_coarser{}; ///< To the west, east, north and south.
};
inline constexpr int patch_cells = 8;

/// Picks the patches of a relief to draw. Patches that touch differ in stride by a factor of two at most.
class Quadtree {
public:
    explicit Quadtree(const Relief& relief);

    /// Follows a change to some of the relief's samples.
    void update(const Relief& relief, Rect samples);

    /// The patches in sight, nearest first.
    std::vector<Patch> select(const Relief& relief, const Sight& sight) const;

private:
    struct Node {
        float lowest_m = 0;
        float highest_m = 0;
        float error_m = 0; ///< About the most by which its patch misses a sample.
    };
    class Selection;

    Node measure(const Grid<float>& altitudes_m, std::size_t level, glm::ivec2 node) const;

    std::vector<Grid<Node>> levels_; ///< The first has a stride of 1, and the last is the root alone.
};

} // namespace orrery::land
