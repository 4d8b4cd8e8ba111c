#include "runtime/land/cover.h"

#include "runtime/land/noise.h"

namespace orrery::land {
namespace {

/// `patchiness`, from -1 to 1, keeps the surfaces' borders from following contours.
glm::vec4 natural_cover(float altitude_m, glm::vec3 normal, float patchiness, const Climate& climate) {
    const float above_sea_m = altitude_m - climate.sea_level_m;
    const float land_m = std::max(climate.snow_line_m - climate.sea_level_m, 100.0F);
    const float past_snow_line = (altitude_m - climate.snow_line_m) / land_m + 0.12F * patchiness;
    const float steepness = glm::length(glm::vec2(normal)) + 0.12F * patchiness; // The sine of the slope.

    const float snow =
        glm::smoothstep(-0.07F, 0.05F, past_snow_line) * (1 - glm::smoothstep(0.55F, 0.8F, steepness));
    const float thin_soil = 0.3F * glm::smoothstep(-0.45F, 0.0F, past_snow_line) +
                            0.25F * (1 - glm::smoothstep(5.0F, 30.0F, above_sea_m));
    const float rock = (1 - snow) * glm::smoothstep(0.58F, 0.82F, steepness + thin_soil);
    const float sand = (1 - snow - rock) * (1 - glm::smoothstep(1.0F, 9.0F, above_sea_m * (1 + 0.7F * patchiness)));
    return {sand, 1 - sand - rock - snow, rock, snow};
}

} // namespace

glm::vec4 cover_at(const Relief& relief, int column, int row, const Climate& climate) {
    constexpr TilingNoise patches{.features = 128, .layers = 2, .fade = 0.7F};
    constexpr double repeat_m = 80'000;
    const float patchiness = patches.at(glm::dvec2(column, row) * relief.cell_m() / repeat_m);
    const glm::vec4 natural =
        natural_cover(relief.altitudes_m.at(column, row), relief.normal_at(column, row), patchiness, climate);
    if (relief.paint.cells.empty()) {
        return natural;
    }
    const glm::vec4 painted = to_shares(relief.paint.at(column, row));
    const float painted_share = painted.x + painted.y + painted.z + painted.w;
    return painted_share >= 1 ? painted / painted_share : painted + natural * (1 - painted_share);
}

} // namespace orrery::land
