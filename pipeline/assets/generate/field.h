#pragma once

#include "pipeline/assets/generate/generate.h"

#include <glm/glm.hpp>
#include <tbb/parallel_for.h>

#include <algorithm>

namespace orrery::generate {

/// A square of values over the whole terrain, with a sample on each corner.
using Field = Grid<float>;

inline constexpr auto side_m = static_cast<float>(generated_side_m);

struct Neighbour {
    int x = 0;
    int y = 0;
    float distance = 1; ///< In samples.
};

inline constexpr float diagonal = 1.414'213'6F;
inline constexpr std::array<Neighbour, 8> neighbours{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1, diagonal}, {-1, 1, diagonal}, {-1, -1, diagonal}, {1, -1, diagonal}}};

inline float spacing_m(const Field& field) {
    return side_m / static_cast<float>(field.width - 1);
}

/// A sample's offset from the centre of the terrain. x is east and y south.
inline glm::vec2 place_m_of(const Field& field, int x, int y) {
    return glm::vec2(x, y) * spacing_m(field) - side_m / 2;
}

/// Calls `value_at(x, y)` for each sample, in parallel.
template <typename T = float, typename Function>
Grid<T> tabulate(Size size, const Function& value_at) {
    Grid<T> result(size);
    tbb::parallel_for(0, size.height, [&](int y) {
        for (int x = 0; x < size.width; ++x) {
            result.at(x, y) = value_at(x, y);
        }
    });
    return result;
}

/// Calls `value_at(place_m)` for each sample of a new field, in parallel.
template <typename Function>
Field tabulate_places(int samples, const Function& value_at) {
    const float spacing = side_m / static_cast<float>(samples - 1);
    return tabulate({samples, samples},
                    [&](int x, int y) { return value_at(glm::vec2(x, y) * spacing - side_m / 2); });
}

/// Rise over run, in the steepest direction.
float slope_at(const Field& heights_m, int x, int y);

/// Cubic interpolation. `at` is in samples.
float interpolate(const Field& field, glm::vec2 at);

/// Resamples to `samples` a side. The filter never overshoots, so it makes no new peak or shore.
Field resized(const Field& field, int samples);

enum class Surface { Land, Sea };

/// Distances to the nearest sample of `surface`. They follow the grid, and so may be up to 8% too long.
Field distances_from_m(Surface surface, const Field& heights_m);

/// Close to a Gaussian blur whose standard deviation is `radius_m`, or 1.4 samples if that is more.
Field blurred(const Field& field, float radius_m);

} // namespace orrery::generate
