#include "pipeline/palette/palette.h"

#include <glm/glm.hpp>

#include <algorithm>

namespace orrery {
namespace {

/// A sum of pixels.
struct Mass {
    glm::dvec3 sum{0};
    double count = 0;

    glm::dvec3 mean() const { return sum / count; }

    void add(const Mass& other) {
        sum += other.sum;
        count += other.count;
    }
};

/// One bin for each console colour that the image uses.
struct Histogram {
    std::vector<Mass> bins;
    bool has_transparency = false;
};

Histogram histogram_of(const Image& image) {
    Histogram histogram{.bins = std::vector<Mass>(std::size_t{psx::solid_black} + 1)};
    for (const Rgba pixel : image.cells) {
        if (is_solid(pixel)) {
            histogram.bins[psx::to_solid_colour(pixel)].add({{pixel.r, pixel.g, pixel.b}, 1});
        } else {
            histogram.has_transparency = true;
        }
    }
    std::erase_if(histogram.bins, [](const Mass& bin) { return bin.count == 0; });
    return histogram;
}

double squared_distance(glm::dvec3 from, glm::dvec3 to) {
    return glm::dot(to - from, to - from);
}

struct Cluster {
    std::span<Mass> bins;
    glm::dvec3 mean{0};
    glm::dvec3 error{0}; ///< Squared, for each channel.

    explicit Cluster(std::span<Mass> members) : bins(members) {
        Mass total;
        for (const Mass& bin : bins) {
            total.add(bin);
        }
        mean = total.mean();
        for (const Mass& bin : bins) {
            error += (bin.mean() - mean) * (bin.mean() - mean) * bin.count;
        }
    }
};

/// Cuts the cluster with the most error at its mean, across its widest channel, until there are enough.
std::vector<glm::dvec3> split_into_clusters(std::vector<Mass>& bins, std::size_t count) {
    std::vector<Cluster> clusters{Cluster(bins)};
    while (clusters.size() < std::min(count, bins.size())) {
        Cluster& worst = *std::ranges::max_element(clusters, {}, [](const Cluster& cluster) {
            return cluster.bins.size() > 1 ? cluster.error.r + cluster.error.g + cluster.error.b : -1;
        });
        int channel = worst.error.g > worst.error.r ? 1 : 0;
        channel = worst.error.b > worst.error[channel] ? 2 : channel;
        const std::span<Mass> members = worst.bins;
        const auto upper = std::stable_partition(members.begin(), members.end(), [&](const Mass& bin) {
            return bin.mean()[channel] < worst.mean[channel];
        });
        const std::size_t cut =
            std::clamp<std::size_t>(static_cast<std::size_t>(upper - members.begin()), 1, members.size() - 1);
        worst = Cluster(members.first(cut));
        clusters.emplace_back(members.subspan(cut));
    }
    std::vector<glm::dvec3> centres;
    std::ranges::transform(clusters, std::back_inserter(centres), &Cluster::mean);
    return centres;
}

/// One round of k-means.
void move_to_means(std::vector<glm::dvec3>& centres, const std::vector<Mass>& bins) {
    std::vector<Mass> members(centres.size());
    for (const Mass& bin : bins) {
        const glm::dvec3 colour = bin.mean();
        const auto nearest = std::ranges::min_element(
            centres, {}, [colour](glm::dvec3 centre) { return squared_distance(centre, colour); });
        members[static_cast<std::size_t>(nearest - centres.begin())].add(bin);
    }
    for (std::size_t index = 0; index < centres.size(); ++index) {
        if (members[index].count > 0) {
            centres[index] = members[index].mean();
        }
    }
}

} // namespace

std::size_t count_console_colours(const Image& image) {
    const Histogram histogram = histogram_of(image);
    return histogram.bins.size() + (histogram.has_transparency ? 1 : 0);
}

std::vector<psx::Colour> choose_palette(const Image& image, std::size_t most_entries) {
    constexpr int refinement_rounds = 8;

    Histogram histogram = histogram_of(image);
    std::vector<psx::Colour> palette(histogram.has_transparency ? 1 : 0, psx::transparent);
    if (histogram.bins.empty()) {
        return palette;
    }
    std::vector<glm::dvec3> centres = split_into_clusters(histogram.bins, most_entries - palette.size());
    for (int round = 0; round < refinement_rounds && centres.size() < histogram.bins.size(); ++round) {
        move_to_means(centres, histogram.bins);
    }
    for (const glm::dvec3& centre : centres) {
        const glm::u8vec3 rounded(centre + 0.5);
        palette.push_back(psx::to_solid_colour({rounded.r, rounded.g, rounded.b}));
    }
    std::ranges::sort(palette);
    palette.erase(std::unique(palette.begin(), palette.end()), palette.end());
    return palette;
}

} // namespace orrery
