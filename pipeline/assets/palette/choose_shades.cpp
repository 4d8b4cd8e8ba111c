#include "pipeline/assets/palette/choose_shades.h"

#include "pipeline/assets/palette/k_means.h"
#include "pipeline/assets/palette/splitting.h"
#include "pipeline/assets/palette/swap_search.h"

namespace orrery::quantise {

std::vector<Shade> choose_shades(std::span<const Image> texels, std::span<const Shade> in_use, std::size_t count) {
    // Effort is counted in work and never in time, so that every machine gives the same palette.
    constexpr std::size_t texels_for_full_effort = 400'000;
    constexpr std::size_t texels_per_breathing_bin = 2;
    constexpr std::size_t most_breaths = 60;
    constexpr std::size_t distances_per_texel = 25;
    constexpr std::size_t most_fine_bins = 60'000;

    Histogram histogram = histogram_of(texels, in_use);
    const std::size_t effort = std::min(histogram.texel_count, texels_for_full_effort);
    std::vector<Bin>& bins = histogram.fine.size() <= most_fine_bins ? histogram.fine : histogram.coarse;

    // A few entries lie far apart, and have to move together. Many lie side by side, where single swaps do better.
    const bool is_sparse = count <= 16;
    const std::size_t breaths =
        is_sparse ? std::min(most_breaths, effort / (texels_per_breathing_bin * histogram.coarse.size())) : 0;
    std::vector<Shade> shades =
        settle_centres(histogram.coarse, split_into_clusters(histogram.coarse, count), breaths);
    return improve_by_swaps(std::move(bins), std::move(shades), is_sparse ? std::span<const Shade>() : in_use,
                            effort * distances_per_texel);
}

} // namespace orrery::quantise
