#include "formats/elevation/gap_fill.h"

#include <algorithm>
#include <cmath>

namespace orrery {
namespace {

/// Each cell is the mean of the real samples among the four that it covers, or NaN.
Grid<float> halved(const Grid<float>& samples) {
    Grid<float> half({(samples.width + 1) / 2, (samples.height + 1) / 2});
    for (int y = 0; y < half.height; ++y) {
        for (int x = 0; x < half.width; ++x) {
            double sum = 0;
            int count = 0;
            for (const int corner : {0, 1, 2, 3}) {
                const float sample = samples.at(std::min(2 * x + corner % 2, samples.width - 1),
                                                std::min(2 * y + corner / 2, samples.height - 1));
                sum += std::isfinite(sample) ? sample : 0;
                count += std::isfinite(sample) ? 1 : 0;
            }
            half.at(x, y) = count > 0 ? static_cast<float>(sum / count) : NAN;
        }
    }
    return half;
}

/// One Gauss-Seidel sweep, which overshoots by `over_relaxation` to converge sooner.
void relax(Grid<float>& samples, const std::vector<bool>& is_gap, float over_relaxation) {
    auto gap = is_gap.begin();
    for (int y = 0; y < samples.height; ++y) {
        for (int x = 0; x < samples.width; ++x, ++gap) {
            if (*gap) {
                const float across =
                    samples.at(std::max(x - 1, 0), y) + samples.at(std::min(x + 1, samples.width - 1), y);
                const float down =
                    samples.at(x, std::max(y - 1, 0)) + samples.at(x, std::min(y + 1, samples.height - 1));
                samples.at(x, y) += over_relaxation * ((across + down) / 4 - samples.at(x, y));
            }
        }
    }
}

} // namespace

bool fill_gaps(Grid<float>& samples) {
    constexpr std::size_t cell_visits_allowed = 40'000'000;

    std::vector<bool> is_gap(samples.cells.size());
    float lowest = INFINITY;
    float highest = -INFINITY;
    for (std::size_t index = 0; index < is_gap.size(); ++index) {
        if (const float sample = samples.cells[index]; std::isfinite(sample)) {
            lowest = std::min(lowest, sample);
            highest = std::max(highest, sample);
        } else {
            is_gap[index] = true;
        }
    }
    if (lowest > highest) {
        return false;
    }
    if (std::ranges::find(is_gap, true) == is_gap.end()) {
        return true;
    }

    // A coarser grid gives the broad shape, so that a few sweeps are enough for a gap of any size.
    Grid<float> coarse = halved(samples);
    fill_gaps(coarse);
    auto gap = is_gap.begin();
    for (int y = 0; y < samples.height; ++y) {
        for (int x = 0; x < samples.width; ++x, ++gap) {
            samples.at(x, y) = *gap ? coarse.at(x / 2, y / 2) : samples.at(x, y);
        }
    }
    const std::size_t sweeps = std::clamp<std::size_t>(cell_visits_allowed / is_gap.size(), 4, 100);
    for (std::size_t sweep = 0; sweep < sweeps; ++sweep) {
        relax(samples, is_gap, sweep < sweeps * 3 / 4 ? 1.6F : 1);
    }
    for (float& sample : samples.cells) {
        sample = std::clamp(sample, lowest, highest);
    }
    return true;
}

} // namespace orrery
