#include "pipeline/assets/palette/splitting.h"

#include "pipeline/assets/palette/bin_tree.h"

namespace orrery::quantise {
namespace {

struct Cluster {
    std::span<Bin> bins;
    Point mean{0};
    int widest_axis = 0;
    double error = -1; ///< Squared. Below 0 if the cluster cannot be cut.

    explicit Cluster(std::span<Bin> members) : bins(members) {
        Mass total;
        for (const Bin& bin : bins) {
            total.add(Mass::of(bin));
        }
        mean = total.mean();
        glm::dvec4 errors(0);
        for (const Bin& bin : bins) {
            errors += glm::dvec4((bin.mean - mean) * (bin.mean - mean) * bin.weight);
        }
        for (int axis = 1; axis < Point::length(); ++axis) {
            widest_axis = errors[axis] > errors[widest_axis] ? axis : widest_axis;
        }
        if (bins.size() > 1) {
            error = errors.r + errors.g + errors.b + errors.w;
        }
    }
};

} // namespace

std::vector<Point> split_into_clusters(std::vector<Bin> bins, std::size_t count) {
    std::vector<Cluster> clusters{Cluster(bins)};
    clusters.reserve(count);
    while (clusters.size() < count) {
        Cluster& worst = *std::ranges::max_element(clusters, {}, &Cluster::error);
        const std::span<Bin> members = worst.bins;
        const auto upper = std::partition(members.begin(), members.end(), [&](const Bin& bin) {
            return bin.mean[worst.widest_axis] < worst.mean[worst.widest_axis];
        });
        const std::size_t cut =
            std::clamp<std::size_t>(static_cast<std::size_t>(upper - members.begin()), 1, members.size() - 1);
        worst = Cluster(members.first(cut));
        clusters.emplace_back(members.subspan(cut));
    }
    std::vector<Point> centres(count);
    std::ranges::transform(clusters, centres.begin(), &Cluster::mean);
    return centres;
}

} // namespace orrery::quantise
