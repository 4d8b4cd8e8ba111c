#include "pipeline/assets/palette/k_means.h"

#include "formats/base/random.h"
#include "pipeline/assets/palette/bin_tree.h"

#include <limits>
#include <numeric>

namespace orrery::quantise {
namespace {

struct Clustering {
    std::vector<Point> centres;
    std::vector<Mass> members; ///< One sum for each centre.
    double error = 0;
};

/// Lloyd's algorithm, which drops the centres that cannot win in a box on its way down the tree (Kanungo's filter).
class Lloyd {
public:
    explicit Lloyd(std::vector<Bin> bins) : tree_(std::move(bins), bins_per_leaf), masses_(tree_.nodes.size()) {
        for (std::size_t index = masses_.size(); index-- > 0;) {
            const BinTree::Node& node = tree_.nodes[index];
            if (node.is_leaf()) {
                for (std::size_t bin = node.first_bin; bin < node.end_bin; ++bin) {
                    masses_[index].add(Mass::of(tree_.bins[bin]));
                }
            } else {
                masses_[index] = masses_[index + 1];
                masses_[index].add(masses_[node.second_child]);
            }
        }
    }

    /// Stops when a round gains less than `tolerance` of the error. `place` gives the centre for a mean.
    template <typename Place>
    void settle(Clustering& clustering, double tolerance, Place place) {
        constexpr int most_rounds = 30;
        double last_error = std::numeric_limits<double>::max();
        for (int round = 0; round < most_rounds; ++round) {
            for (std::size_t index = 0; index < clustering.centres.size(); ++index) {
                const bool has_mean = index < clustering.members.size() && clustering.members[index].weight > 0;
                clustering.centres[index] =
                    place(has_mean ? clustering.members[index].mean() : clustering.centres[index]);
            }
            assign(clustering);
            if (last_error - clustering.error <= tolerance * clustering.error) {
                return;
            }
            last_error = clustering.error;
        }
    }

private:
    static constexpr std::size_t bins_per_leaf = 16;

    void assign(Clustering& clustering) {
        const std::size_t count = clustering.centres.size();
        clustering.members.assign(count, {});
        contenders_.resize(count);
        std::iota(contenders_.begin(), contenders_.end(), 0U);
        assign_subtree(clustering, 0, count);
        clustering.error = 0;
        for (std::size_t index = 0; index < count; ++index) {
            clustering.error += clustering.members[index].error_about(clustering.centres[index]);
        }
    }

    std::uint32_t nearest_contender(std::span<const Point> centres, std::size_t count, Point point) const {
        std::uint32_t nearest = 0;
        float least = std::numeric_limits<float>::max();
        for (const std::uint32_t contender : std::span(contenders_).first(count)) {
            const float distance = squared_distance(point, centres[contender]);
            nearest = distance < least ? contender : nearest;
            least = std::min(distance, least);
        }
        return nearest;
    }

    /// Only the first `count` contenders can win. Only those are reordered.
    void assign_subtree(Clustering& clustering, std::size_t index, std::size_t count) {
        const BinTree::Node& node = tree_.nodes[index];
        const std::span<const Point> centres = clustering.centres;
        const std::uint32_t favourite = nearest_contender(centres, count, node.box.middle());
        std::size_t kept = 0;
        for (std::uint32_t& contender : std::span(contenders_).first(count)) {
            const bool is_out = node.box.prefers(centres[favourite], centres[contender]);
            std::swap(contender, contenders_[kept]);
            kept += is_out ? 0 : 1;
        }
        if (kept == 1) {
            clustering.members[favourite].add(masses_[index]);
        } else if (node.is_leaf()) {
            for (std::size_t place = node.first_bin; place < node.end_bin; ++place) {
                const Bin& bin = tree_.bins[place];
                clustering.members[nearest_contender(centres, kept, bin.mean)].add(Mass::of(bin));
            }
        } else {
            assign_subtree(clustering, index + 1, kept);
            assign_subtree(clustering, node.second_child, kept);
        }
    }

    BinTree tree_;
    std::vector<Mass> masses_; ///< One for each node.
    std::vector<std::uint32_t> contenders_;
};

/// Adds a centre beside one that is drawn at random, in proportion to its error.
void add_centre(Clustering& clustering, Random& random) {
    double left = clustering.error * random.next() / 0x1p32;
    std::size_t parent = 0;
    for (; parent + 1 < clustering.members.size(); ++parent) {
        left -= clustering.members[parent].error_about(clustering.centres[parent]);
        if (left < 0) {
            break;
        }
    }
    Point centre = clustering.centres[parent];
    for (int channel = 0; channel < 3; ++channel) {
        centre[channel] += static_cast<float>(random.next() % 17) - 8;
    }
    clustering.centres.push_back(centre);
}

/// Joins the two clusters whose union adds the least error (Ward's criterion).
void merge_cheapest_pair(Clustering& clustering) {
    std::vector<Mass>& members = clustering.members;
    std::vector<Point>& centres = clustering.centres;
    std::pair<std::size_t, std::size_t> cheapest;
    double least = std::numeric_limits<double>::max();
    for (std::size_t second = 1; second < centres.size(); ++second) {
        for (std::size_t first = 0; first < second; ++first) {
            const double weight = std::max(1.0, members[first].weight + members[second].weight);
            const double cost = members[first].weight * members[second].weight / weight *
                                squared_distance(centres[first], centres[second]);
            if (cost < least) {
                least = cost;
                cheapest = {first, second};
            }
        }
    }
    const auto [kept, dropped] = cheapest;
    members[kept].add(members[dropped]);
    centres[kept] = members[kept].weight > 0 ? members[kept].mean() : centres[kept];
    members.erase(members.begin() + static_cast<std::ptrdiff_t>(dropped));
    centres.erase(centres.begin() + static_cast<std::ptrdiff_t>(dropped));
}

} // namespace

std::vector<Shade> settle_centres(std::vector<Bin> bins, std::vector<Point> centres, std::size_t breaths) {
    constexpr double rough = 0.01;
    constexpr double close = 0.002;
    constexpr std::uint32_t deepest_breath = 4;
    const auto anywhere = [](Point mean) { return mean; };
    const auto on_the_lattice = [](Point mean) { return point_of(nearest_shade(mean)); };

    Lloyd lloyd(std::move(bins));
    Clustering best{.centres = std::move(centres)};
    lloyd.settle(best, rough, anywhere);
    lloyd.settle(best, close, on_the_lattice);
    Random random;
    for (std::size_t breath = 0; breath < breaths; ++breath) {
        Clustering trial = best;
        for (std::uint32_t added = 1 + random.next() % deepest_breath; added > 0; --added) {
            add_centre(trial, random);
        }
        lloyd.settle(trial, rough, anywhere);
        while (trial.centres.size() > best.centres.size()) {
            merge_cheapest_pair(trial);
        }
        lloyd.settle(trial, close, anywhere);
        lloyd.settle(trial, close, on_the_lattice);
        if (trial.error < best.error) {
            best = std::move(trial);
        }
    }
    std::vector<Shade> shades(best.centres.size());
    std::ranges::transform(best.centres, shades.begin(), nearest_shade);
    return shades;
}

} // namespace orrery::quantise
