#include "pipeline/assets/terrain/resample.h"

#include <tbb/parallel_for.h>

#include <algorithm>

namespace orrery {
namespace {

struct Tap {
    int sample = 0;
    double weight = 0;
};

/// Gives each new sample a tent filter over the old ones. Near an edge the tent narrows, so that it stays centred
/// and a slope keeps its height there.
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

Grid<float> resampled(const Grid<float>& source, Rect area, Size size) {
    const std::vector<std::vector<Tap>> across = tent_filter(area.width, size.width);
    const std::vector<std::vector<Tap>> down = tent_filter(area.height, size.height);
    Grid<float> result(size);
    tbb::parallel_for(0, size.height, [&](int y) {
        Grid<double> blended({area.width, 1});
        for (const Tap& tap : down[static_cast<std::size_t>(y)]) {
            for (int x = 0; x < area.width; ++x) {
                blended.at(x, 0) += tap.weight * source.at(area.x + x, area.y + tap.sample);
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

void scale_to_metres(Grid<float>& samples, const Heightmap& heightmap, Interval heights_m) {
    for (float& sample : samples.cells) {
        sample = static_cast<float>(altitude_m_of(sample, heightmap, heights_m));
    }
}

} // namespace orrery
