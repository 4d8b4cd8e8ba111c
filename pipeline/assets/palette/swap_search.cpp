#include "pipeline/assets/palette/swap_search.h"

#include "formats/base/random.h"
#include "pipeline/assets/palette/bin_tree.h"

#include <cmath>
#include <utility>

namespace orrery::quantise {
namespace {

/// Further than any two points are apart, squared.
constexpr float out_of_reach = 2 * blended_coordinate * blended_coordinate;

/// The two entries nearest to a point, with their squared distances.
struct NearestTwo {
    float first_distance = out_of_reach;
    float second_distance = out_of_reach;
    std::uint16_t first = 0;
    std::uint16_t second = 0;

    void offer(std::size_t entry, float distance) {
        if (distance < first_distance) {
            *this = {distance, first_distance, static_cast<std::uint16_t>(entry), first};
        } else if (distance < second_distance) {
            second_distance = distance;
            second = static_cast<std::uint16_t>(entry);
        }
    }
};

class SwapSearch {
public:
    SwapSearch(std::vector<Bin> bins, std::vector<Shade> entries)
        : tree_(std::move(bins), bins_per_leaf),
          entries_(std::move(entries)),
          points_(entries_.size()),
          nearest_(tree_.bins.size()),
          reach_(tree_.nodes.size(), out_of_reach),
          removal_costs_(entries_.size()) {
        std::ranges::transform(entries_, points_.begin(), [](Shade shade) { return point_of(shade); });
        refresh(0, points_[0], points_[0]);
    }

    const std::vector<Shade>& entries() const { return entries_; }
    std::size_t distances_measured() const { return distances_measured_; }

    /// Puts `candidate` in place of the entry that is then missed least, if that lowers the error.
    bool try_candidate(Shade candidate) {
        const Point point = point_of(candidate);
        costs_ = removal_costs_;
        const double gain = weigh(0, point);
        const auto cheapest = std::ranges::min_element(costs_);
        distances_measured_ += costs_.size() / 4; // A cost is compared in about a quarter of the time.
        constexpr double least_gain = 0.5;        // Above the noise of rounding.
        if (gain - *cheapest < least_gain) {
            return false;
        }
        const auto entry = static_cast<std::size_t>(cheapest - costs_.begin());
        entries_[entry] = candidate;
        refresh(0, std::exchange(points_[entry], point), point);
        return true;
    }

private:
    static constexpr std::size_t bins_per_leaf = 32;

    /// What a subtree would gain from an entry at `point`. Also lowers `costs_` to allow for that entry.
    double weigh(std::size_t index, Point point) {
        const BinTree::Node& node = tree_.nodes[index];
        if (node.box.squared_distance_to(point) >= reach_[index]) {
            return 0;
        }
        if (!node.is_leaf()) {
            const double gain = weigh(index + 1, point);
            return gain + weigh(node.second_child, point);
        }
        double gain = 0;
        for (std::size_t place = node.first_bin; place < node.end_bin; ++place) {
            const Bin& bin = tree_.bins[place];
            const NearestTwo& nearest = nearest_[place];
            const float distance = squared_distance(bin.mean, point);
            const double fallback = std::min(std::max(distance, nearest.first_distance), nearest.second_distance);
            gain += bin.weight * (std::max(distance, nearest.first_distance) - distance);
            costs_[nearest.first] -= bin.weight * (nearest.second_distance - fallback);
        }
        distances_measured_ += node.end_bin - node.first_bin;
        return gain;
    }

    /// Brings a subtree up to date after an entry has moved.
    void refresh(std::size_t index, Point from, Point to) {
        const BinTree::Node& node = tree_.nodes[index];
        if (std::min(node.box.squared_distance_to(from), node.box.squared_distance_to(to)) > reach_[index]) {
            return;
        }
        if (node.is_leaf()) {
            reach_[index] = reassign(node);
            return;
        }
        refresh(index + 1, from, to);
        refresh(node.second_child, from, to);
        reach_[index] = std::max(reach_[index + 1], reach_[node.second_child]);
    }

    /// Keeps the entries that may be nearest or second somewhere in the box.
    void list_contenders(const Box& box) {
        NearestTwo favourites;
        for (std::size_t entry = 0; entry < points_.size(); ++entry) {
            favourites.offer(entry, squared_distance(box.middle(), points_[entry]));
        }
        // By the triangle inequality, both favourites beat any entry past this radius. That test is the cheaper.
        const float radius = std::sqrt(favourites.second_distance) + glm::distance(box.low, box.high) + 1;
        contenders_.clear();
        for (std::size_t entry = 0; entry < points_.size(); ++entry) {
            const Point point = points_[entry];
            if (squared_distance(box.middle(), point) <= radius * radius &&
                !(box.prefers(points_[favourites.first], point) &&
                  box.prefers(points_[favourites.second], point))) {
                contenders_.push_back(entry);
            }
        }
    }

    /// Returns the leaf's reach.
    float reassign(const BinTree::Node& leaf) {
        list_contenders(leaf.box);
        float reach = 0;
        for (std::size_t place = leaf.first_bin; place < leaf.end_bin; ++place) {
            const Bin& bin = tree_.bins[place];
            const auto removal_cost = [&bin](const NearestTwo& two) {
                return bin.weight * (static_cast<double>(two.second_distance) - two.first_distance);
            };
            NearestTwo nearest;
            for (const std::size_t entry : contenders_) {
                nearest.offer(entry, squared_distance(bin.mean, points_[entry]));
            }
            removal_costs_[nearest_[place].first] -= removal_cost(nearest_[place]);
            removal_costs_[nearest.first] += removal_cost(nearest);
            nearest_[place] = nearest;
            reach = std::max(reach, nearest.second_distance);
        }
        distances_measured_ += points_.size() + contenders_.size() * (leaf.end_bin - leaf.first_bin);
        return reach;
    }

    BinTree tree_;
    std::vector<Shade> entries_;
    std::vector<Point> points_;         ///< One for each entry.
    std::vector<NearestTwo> nearest_;   ///< One for each bin.
    std::vector<float> reach_;          ///< The largest second distance in each node.
    std::vector<double> removal_costs_; ///< The error that each entry's loss would add.
    std::vector<double> costs_;         ///< `removal_costs_` with the candidate in the palette.
    std::vector<std::size_t> contenders_;
    std::size_t distances_measured_ = 0;
};

/// The shades a step lighter or darker in any of the channels, and the given ones, less the entries themselves.
/// They are shuffled, so that a search that is cut short favours no colour.
std::vector<Shade> shades_to_try(std::span<const Shade> entries, std::span<const Shade> candidates) {
    std::vector<Shade> shades;
    std::vector<bool> is_listed(shade_count);
    for (const Shade entry : entries) {
        is_listed[entry] = true;
    }
    const auto list = [&](Shade shade) {
        if (!is_listed[shade]) {
            is_listed[shade] = true;
            shades.push_back(shade);
        }
    };
    std::ranges::for_each(candidates, list);
    for (const Shade entry : entries) {
        for (int channels = 1; channels < 8; ++channels) {
            const Point step = 8.0F * Point(channels & 1, channels >> 1 & 1, channels >> 2, 0);
            list(nearest_shade(point_of(entry) + step));
            list(nearest_shade(point_of(entry) - step));
        }
    }
    Random random;
    for (std::size_t count = shades.size(); count > 1; --count) {
        std::swap(shades[count - 1], shades[random.next() % count]);
    }
    return shades;
}

} // namespace

std::vector<Shade> improve_by_swaps(std::vector<Bin> bins, std::vector<Shade> entries,
                                    std::span<const Shade> candidates, std::size_t budget) {
    SwapSearch search(std::move(bins), std::move(entries));
    for (bool has_improved = true; has_improved;) {
        has_improved = false;
        for (const Shade shade : shades_to_try(search.entries(), candidates)) {
            if (search.distances_measured() > budget) {
                return search.entries();
            }
            has_improved |= search.try_candidate(shade);
        }
    }
    return search.entries();
}

} // namespace orrery::quantise
