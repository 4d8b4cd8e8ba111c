#include "pipeline/assets/terrain/ground.h"

#include "formats/io/real.h"
#include "formats/source/types/terrain.h"
#include "pipeline/assets/terrain/resample.h"

namespace orrery {

Rect terrain_crop(const Record& terrain, Size file) {
    const auto first_and_count = [](Pair percent, int samples) {
        const auto sample_at = [&](double share) {
            return static_cast<int>(std::lround(share * (samples - 1) / 100));
        };
        const int first = std::min(sample_at(std::min(percent.x, percent.y)), samples - 2);
        return std::pair(first, std::max(sample_at(std::max(percent.x, percent.y)) - first, 1) + 1);
    };
    const auto [x, width] = first_and_count(terrain.pair(key::crop_x), file.width);
    const auto [y, height] = first_and_count(terrain.pair(key::crop_y), file.height);
    return {x, y, width, height};
}

glm::dvec2 cropped_size_m(const Record& terrain, const Heightmap& heightmap) {
    const Size file = heightmap.samples.size();
    const Rect crop = terrain_crop(terrain, file);
    return heightmap.size_m *
           (glm::dvec2(crop.width - 1, crop.height - 1) / glm::dvec2(file.width - 1, file.height - 1));
}

glm::dvec2 terrain_size_m(const Record& terrain, const Heightmap& heightmap) {
    if (terrain.is_set(key::size)) {
        return {terrain.pair(key::size).x, terrain.pair(key::size).y};
    }
    const Range allowed = terrain.table().field(key::size).range;
    const glm::dvec2 size = cropped_size_m(terrain, heightmap);
    return glm::max(size * std::min(1.0, allowed.most / std::max(size.x, size.y)), allowed.least);
}

land::Footprint terrain_footprint(const Record& terrain, const Heightmap& heightmap) {
    const Angle heading = to_angle(terrain.number(key::heading));
    return {.size_m = terrain_size_m(terrain, heightmap),
            .centre_m = {terrain.pair(key::at).x, terrain.pair(key::at).y},
            .row_direction = {to_double(cosine(heading)), to_double(sine(heading))}};
}

Interval terrain_heights_m(const Record& terrain, const Heightmap& heightmap) {
    const Pair heights = terrain.pair(key::heights);
    return terrain.is_set(key::heights) ? Interval{heights.x, heights.y} : heightmap.span_m;
}

double terrain_top_m(const Record& terrain, const Heightmap& heightmap) {
    const Interval heights_m = terrain_heights_m(terrain, heightmap);
    return std::max(heights_m.low, heights_m.high);
}

land::Relief unedited_relief(const Record& terrain, const Heightmap& heightmap) {
    const glm::dvec2 size_m = terrain_size_m(terrain, heightmap);
    const glm::ivec2 cells(glm::max(
        glm::round(size_m / std::max(size_m.x, size_m.y) * (terrain.integer(key::grid_samples) - 1.0)), 1.0));
    land::Relief relief{
        resampled(heightmap.samples, terrain_crop(terrain, heightmap.samples.size()), {cells.x + 1, cells.y + 1}),
        terrain_footprint(terrain, heightmap)};
    scale_to_metres(relief.altitudes_m, heightmap, terrain_heights_m(terrain, heightmap));
    return relief;
}

land::Climate climate_of(const Record& level_settings, double highest_m) {
    const double sea_level_m = level_settings.number(key::sea_level);
    const double snow_line_m = level_settings.number(key::snow_line);
    const double usual_m = sea_level_m + std::max(snow_line_m, 0.8 * (highest_m - sea_level_m));
    return {static_cast<float>(sea_level_m),
            static_cast<float>(level_settings.is_set(key::snow_line) ? snow_line_m : usual_m)};
}

pack::Terrain pack_terrain(const land::Relief& relief, std::vector<std::int16_t>& samples) {
    using Step = decltype(pack::Terrain::metres_per_step);
    const Interval range = range_of(relief.altitudes_m);
    const land::Footprint& footprint = relief.footprint;
    const pack::Terrain terrain{.x = to_fixed<Length>(footprint.centre_m.x),
                                .y = to_fixed<Length>(footprint.centre_m.y),
                                .row_x = to_fixed<Unit>(footprint.row_direction.x),
                                .row_y = to_fixed<Unit>(footprint.row_direction.y),
                                .width = to_fixed<Length>(footprint.size_m.x),
                                .height = to_fixed<Length>(footprint.size_m.y),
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
