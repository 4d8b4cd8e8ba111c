#include "pipeline/terrain/relief.h"

#include <tbb/parallel_for.h>

#include <algorithm>

namespace orrery {
namespace {

struct Tap {
    int sample = 0;
    double weight = 0;
};

/// For each new sample, a tent over the old ones. Near an edge the tent narrows, so that it stays centred and a
/// slope keeps its height there.
std::vector<std::vector<Tap>> tent_filter(int from_count, int to_count) {
    const double step = (from_count - 1.0) / (to_count - 1.0);
    std::vector<std::vector<Tap>> filter(static_cast<std::size_t>(to_count));
    for (std::size_t index = 0; index < filter.size(); ++index) {
        const double centre = static_cast<double>(index) * step;
        const double reach = std::max(1.0, std::min({step, centre + 1, from_count - centre}));
        double total = 0;
        for (int sample = std::max(0, static_cast<int>(centre - reach));
             sample < std::min<double>(from_count, centre + reach); ++sample) {
            const double weight = std::max(0.0, reach - std::abs(sample - centre));
            filter[index].push_back({sample, weight});
            total += weight;
        }
        for (Tap& tap : filter[index]) {
            tap.weight /= total;
        }
    }
    return filter;
}

} // namespace

glm::vec3 Relief::normal_at(int column, int row) const {
    const int west = std::max(column - 1, 0);
    const int east = std::min(column + 1, altitudes_m.width - 1);
    const int north = std::max(row - 1, 0);
    const int south = std::min(row + 1, altitudes_m.height - 1);
    const glm::dvec2 rise(altitudes_m.at(east, row) - altitudes_m.at(west, row),
                          altitudes_m.at(column, south) - altitudes_m.at(column, north));
    return glm::normalize(glm::dvec3(-rise / (cell_m() * glm::dvec2(east - west, south - north)), 1));
}

Grid<float> resampled(const Grid<float>& source, Size size) {
    const std::vector<std::vector<Tap>> across = tent_filter(source.width, size.width);
    const std::vector<std::vector<Tap>> down = tent_filter(source.height, size.height);
    Grid<float> result(size);
    tbb::parallel_for(0, size.height, [&](int y) {
        Grid<double> blended({source.width, 1});
        for (const Tap& tap : down[static_cast<std::size_t>(y)]) {
            for (int x = 0; x < source.width; ++x) {
                blended.at(x, 0) += tap.weight * source.at(x, tap.sample);
            }
        }
        for (int x = 0; x < size.width; ++x) {
            double sum = 0;
            for (const Tap& tap : across[static_cast<std::size_t>(x)]) {
                sum += tap.weight * blended.at(tap.sample, 0);
            }
            result.at(x, y) = static_cast<float>(sum);
        }
    });
    return result;
}

double altitude_m_of(double sample, const Heightmap& heightmap, Interval heights_m) {
    const auto [low, high] = heightmap.span;
    return heights_m.low + (high > low ? (sample - low) * ((heights_m.high - heights_m.low) / (high - low)) : 0);
}

Relief make_relief(const Heightmap& heightmap, Size size, glm::dvec2 size_m, Interval heights_m) {
    Relief relief{resampled(heightmap.samples, size), size_m};
    for (float& altitude : relief.altitudes_m.cells) {
        altitude = static_cast<float>(altitude_m_of(altitude, heightmap, heights_m));
    }
    return relief;
}

} // namespace orrery
