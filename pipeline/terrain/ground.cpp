#include "pipeline/terrain/ground.h"

#include "formats/io/real.h"
#include "formats/source/field.h"

namespace orrery {

glm::dvec2 terrain_size_m(const Record& terrain, const Heightmap& heightmap) {
    if (terrain.is_set("size")) {
        return {terrain.pair("size").x, terrain.pair("size").y};
    }
    const Range allowed = terrain.table().field("size").range;
    const glm::dvec2 size = heightmap.size_m;
    return glm::max(size * std::min(1.0, allowed.most / std::max(size.x, size.y)), allowed.least);
}

Interval terrain_heights_m(const Record& terrain, const Heightmap& heightmap) {
    const Pair heights = terrain.pair("heights");
    return heightmap.is_in_metres && !terrain.is_set("heights") ? heightmap.span : Interval{heights.x, heights.y};
}

Relief terrain_relief(const Record& terrain, const Heightmap& heightmap) {
    const glm::dvec2 size_m = terrain_size_m(terrain, heightmap);
    const glm::ivec2 cells(
        glm::max(glm::round(size_m / std::max(size_m.x, size_m.y) * (terrain.number("grid") - 1)), 1.0));
    return make_relief(heightmap, {cells.x + 1, cells.y + 1}, size_m, terrain_heights_m(terrain, heightmap));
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
