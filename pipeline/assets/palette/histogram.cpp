#include "pipeline/assets/palette/histogram.h"

#include <bit>

namespace orrery::quantise {
namespace {

/// Red, green, blue and a count. Whole numbers add up alike in any order.
using TexelSum = glm::u64vec4;

Bin bin_of(const TexelSum& sum, Shade shade) {
    const glm::dvec3 mean = glm::dvec3(sum) / static_cast<double>(sum.w);
    return {Point(mean, point_of(shade).w), static_cast<float>(sum.w)};
}

std::size_t octant_of(Rgba texel, Shade shade) {
    const Rgba centre = texel_of(shade);
    return (texel.r > centre.r ? 1U : 0U) | (texel.g > centre.g ? 2U : 0U) | (texel.b > centre.b ? 4U : 0U);
}

/// Gives solid and blended texels at least a thousandth of the weight each, so that each kind gets an entry.
void protect_the_rarer_kind(std::vector<Bin>& bins) {
    const auto kind_of = [](const Bin& bin) { return bin.mean.w > 0 ? 1U : 0U; };
    std::array<double, 2> weights{};
    for (const Bin& bin : bins) {
        weights[kind_of(bin)] += bin.weight;
    }
    const double least = (weights[0] + weights[1]) / 1'000;
    for (Bin& bin : bins) {
        bin.weight *= static_cast<float>(std::max(1.0, least / weights[kind_of(bin)]));
    }
}

} // namespace

ShadesInUse shades_in_use(std::span<const Image> texels) {
    ShadesInUse used;
    std::array<std::uint64_t, shade_count / 64> seen{};
    for (const Image& image : texels) {
        for (const Rgba texel : image.cells) {
            if (texel.a == clear_alpha) {
                used.has_clear = true;
            } else {
                const Shade shade = shade_of(texel);
                seen[shade / 64] |= std::uint64_t{1} << shade % 64;
            }
        }
    }
    for (std::size_t word = 0; word < seen.size(); ++word) {
        for (std::uint64_t bits = seen[word]; bits != 0; bits &= bits - 1) {
            used.shades.push_back(static_cast<Shade>(static_cast<int>(word) * 64 + std::countr_zero(bits)));
        }
    }
    return used;
}

Histogram histogram_of(std::span<const Image> texels, std::span<const Shade> shades) {
    std::vector<std::uint16_t> places(shade_count);
    for (std::size_t place = 0; place < shades.size(); ++place) {
        places[shades[place]] = static_cast<std::uint16_t>(place);
    }
    std::vector<std::array<TexelSum, 8>> sums(shades.size());
    for (const Image& image : texels) {
        for (const Rgba texel : image.cells) {
            if (texel.a != clear_alpha) {
                const Shade shade = shade_of(texel);
                sums[places[shade]][octant_of(texel, shade)] += TexelSum(texel.r, texel.g, texel.b, 1);
            }
        }
    }

    Histogram histogram;
    histogram.coarse.reserve(shades.size());
    for (const Shade shade : shades) {
        TexelSum whole(0);
        for (const TexelSum& octant : sums[places[shade]]) {
            if (octant.w > 0) {
                histogram.fine.push_back(bin_of(octant, shade));
                whole += octant;
            }
        }
        histogram.coarse.push_back(bin_of(whole, shade));
        histogram.texel_count += whole.w;
    }
    protect_the_rarer_kind(histogram.coarse);
    protect_the_rarer_kind(histogram.fine);
    return histogram;
}

} // namespace orrery::quantise
