#include "runtime/land/exposure.h"

namespace orrery::land {
namespace {

Grid<float> coarse_surface(const Grid<float>& altitudes_m, float sea_level_m) {
    Grid<float> coarse(at_most(altitudes_m.size(), 513));
    for (int y = 0; y < coarse.height; ++y) {
        const int row = nearest_sample(y, coarse.height, altitudes_m.height);
        for (int x = 0; x < coarse.width; ++x) {
            const int column = nearest_sample(x, coarse.width, altitudes_m.width);
            coarse.at(x, y) = std::max(altitudes_m.at(column, row), sea_level_m);
        }
    }
    return coarse;
}

/// Sweeps away from the sun a line of samples at a time, carrying the height of the shadow's top.
void cast_shadows(const Grid<float>& surface_m, glm::vec2 cell_m, glm::vec3 to_sun, Grid<glm::vec2>& exposure) {
    const glm::vec2 cells_to_sun = glm::vec2(to_sun) / cell_m;
    const int sweep = std::abs(cells_to_sun.x) > std::abs(cells_to_sun.y) ? 0 : 1;
    const int across = 1 - sweep;
    const float step_m = 1 / std::max(std::abs(cells_to_sun[sweep]), 1e-9F); // Along the ray, from line to line.
    const float drift = cells_to_sun[across] * step_m;
    const float soft_edge_m = 0.25F * std::max(cell_m.x, cell_m.y);

    const glm::ivec2 size(surface_m.width, surface_m.height);
    Grid<float> last_tops_m({size[across], 1}, -1e6F);
    Grid<float> tops_m = last_tops_m;
    for (int line = 0; line < size[sweep]; ++line) {
        glm::ivec2 at;
        at[sweep] = cells_to_sun[sweep] > 0 ? size[sweep] - 1 - line : line;
        for (at[across] = 0; at[across] < size[across]; ++at[across]) {
            const float shadow_m =
                bilinear(last_tops_m, {static_cast<float>(at[across]) + drift, 0}) - to_sun.z * step_m;
            const float ground_m = surface_m.at(at.x, at.y);
            exposure.at(at.x, at.y).x = 1 - glm::smoothstep(0.0F, 2 * soft_edge_m, shadow_m - ground_m);
            tops_m.at(at[across], 0) = std::max(shadow_m, ground_m);
        }
        std::swap(tops_m, last_tops_m);
    }
}

/// Hollows see less of the sky than ridges do.
float open_sky(const Grid<float>& surface_m, glm::vec2 cell_m, int x, int y) {
    float rise = 0;
    for (const int reach : {2, 6, 16}) {
        const glm::vec2 around_m(surface_m.clamped_at(x - reach, y) + surface_m.clamped_at(x + reach, y),
                                 surface_m.clamped_at(x, y - reach) + surface_m.clamped_at(x, y + reach));
        const glm::vec2 slopes = (around_m / 2.0F - surface_m.at(x, y)) / (cell_m * static_cast<float>(reach));
        rise += slopes.x + slopes.y;
    }
    return glm::clamp(0.8F - 0.6F * rise, 0.0F, 1.0F);
}

} // namespace

Grid<glm::vec2> exposure_of(const Relief& relief, glm::vec3 to_sun, float sea_level_m) {
    const Grid<float> surface_m = coarse_surface(relief.altitudes_m, sea_level_m);
    const glm::vec2 cell_m(relief.footprint.size_m / glm::dvec2(surface_m.width - 1, surface_m.height - 1));
    Grid<glm::vec2> exposure(surface_m.size());
    cast_shadows(surface_m, cell_m, to_sun, exposure);
    for (int y = 0; y < exposure.height; ++y) {
        for (int x = 0; x < exposure.width; ++x) {
            exposure.at(x, y).y = open_sky(surface_m, cell_m, x, y);
        }
    }
    return exposure;
}

Size at_most(Size size, int most_samples) {
    const int longest = std::max(size.width, size.height);
    const auto scaled = [&](int samples) {
        return std::max(1, nearest_sample(samples - 1, longest, most_samples)) + 1;
    };
    return longest <= most_samples ? size : Size{scaled(size.width), scaled(size.height)};
}

} // namespace orrery::land
