#pragma once

#include <glm/glm.hpp>

#include <cstdint>

namespace orrery::land {

/// Smooth noise from about -1 to 1 that repeats every unit.
struct TilingNoise {
    int features = 4;  ///< Across one unit, in the coarsest layer.
    int layers = 4;    ///< Each has features half the size of the last.
    float fade = 0.5F; ///< The strength of a layer against the last.
    std::uint32_t seed = 0;

    float at(glm::vec2 place) const;
};

/// The distances from `place` to the nearest and the next of some scattered points, of which there are `across`
/// squared in each repeating unit. Distances are in the points' spacing.
glm::vec2 cell_distances(glm::vec2 place, int across, std::uint32_t seed);

} // namespace orrery::land
