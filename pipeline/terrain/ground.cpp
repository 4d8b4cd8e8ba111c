#include "pipeline/terrain/ground.h"

#include "formats/io/limits.h"
#include "formats/io/real.h"

namespace orrery {

glm::dvec2 terrain_size_m(const Record& terrain, Size samples) {
    if (terrain.is_set("size")) {
        return {terrain.pair("size").x, terrain.pair("size").y};
    }
    const glm::dvec2 size = default_size_m(samples);
    return size * std::min(1.0, limits::surface_side_m / std::max(size.x, size.y));
}

Relief terrain_relief(const Record& terrain, const Heightmap& heightmap) {
    const glm::dvec2 size_m = terrain_size_m(terrain, heightmap.samples.size());
    const glm::ivec2 cells(
        glm::max(glm::round(size_m / std::max(size_m.x, size_m.y) * (terrain.number("grid") - 1)), 1.0));
    const Pair heights = terrain.pair("heights");
    return make_relief(heightmap, {cells.x + 1, cells.y + 1}, size_m, {heights.x, heights.y});
}

pack::Terrain pack_terrain(const Relief& relief, Pair centre_m, std::vector<std::int16_t>& samples) {
    using Step = decltype(pack::Terrain::metres_per_step);
    const Interval range = range_of(relief.altitudes_m);
    const pack::Terrain terrain{.west = to_fixed<Length>(centre_m.x - relief.size_m.x / 2),
                                .north = to_fixed<Length>(centre_m.y - relief.size_m.y / 2),
                                .width = to_fixed<Length>(relief.size_m.x),
                                .height = to_fixed<Length>(relief.size_m.y),
                                .columns = relief.altitudes_m.width,
                                .rows = relief.altitudes_m.height,
                                .first_sample = static_cast<std::uint32_t>(samples.size()),
                                .middle = to_fixed<Length>((range.low + range.high) / 2),
                                .metres_per_step =
                                    to_fixed<Step>((range.high - range.low) / (2 * INT16_MAX)) + Step{1}};
    for (const float altitude : relief.altitudes_m.cells) {
        const double steps = (altitude - to_double(terrain.middle)) / to_double(terrain.metres_per_step);
        samples.push_back(static_cast<std::int16_t>(std::lround(std::clamp<double>(steps, -INT16_MAX, INT16_MAX))));
    }
    return terrain;
}

} // namespace orrery
