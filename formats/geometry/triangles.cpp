#include "formats/geometry/triangles.h"

#include <algorithm>
#include <list>
#include <numeric>

// A line sweeps down the region, and the edges that it crosses pair up into spans of filled area. Each span keeps
// its front: the chain of corners above which all is covered. Each new corner covers what it can see of a front.
// This is the triangulation of monotone pieces (de Berg and others, chapter 3), done in one pass.
namespace orrery::geometry {
namespace {

/// Distinct corners are numbered in the order of the sweep, so a larger number is lower.
using Rank = std::uint32_t;
using Front = std::list<Rank>;

class TriangleSweep {
public:
    explicit TriangleSweep(const Region& region) {
        const std::vector<Rank> ranks = rank_corners(corners_of(region));
        ends_below_.resize(places_.size());
        std::size_t first = 0;
        for (const Outline& outline : region) {
            for (std::size_t index = 0; index < outline.size(); ++index) {
                const auto [top, bottom] =
                    std::minmax(ranks[first + index], ranks[first + (index + 1) % outline.size()]);
                if (top != bottom) {
                    ends_below_[top].push_back(bottom);
                }
            }
            first += outline.size();
        }
    }

    std::vector<Triangle> run() && {
        for (Rank corner = 0; corner < places_.size(); ++corner) {
            pass(corner);
        }
        return std::move(triangles_);
    }

private:
    struct Edge {
        Rank top = 0;
        Rank bottom = 0;
    };

    std::vector<Rank> rank_corners(const Outline& corners) {
        std::vector<std::uint32_t> order(corners.size());
        std::iota(order.begin(), order.end(), 0U);
        std::ranges::sort(
            order, {}, [&](std::uint32_t index) { return std::tuple(corners[index].y, corners[index].x, index); });
        std::vector<Rank> ranks(corners.size());
        for (const std::uint32_t index : order) {
            if (places_.empty() || places_.back() != corners[index]) {
                places_.push_back(corners[index]);
                indices_.push_back(index);
            }
            ranks[index] = static_cast<Rank>(places_.size() - 1);
        }
        return ranks;
    }

    double turn_of(Rank first, Rank second, Rank third) const {
        return cross(places_[second] - places_[first], places_[third] - places_[first]);
    }

    void add_triangle(Rank left, Rank right, Rank below) {
        if (turn_of(left, right, below) > 0) {
            triangles_.push_back({indices_[left], indices_[right], indices_[below]});
        }
    }

    /// A corner sees all of a front as far as its lowest corner, and further while the front bends towards it.
    void extend_left(Front& front, Rank corner) {
        for (; front.size() > 1; front.pop_front()) {
            const Rank inner = *std::next(front.begin());
            if (inner < front.front() && turn_of(front.front(), inner, corner) <= 0) {
                break;
            }
            add_triangle(front.front(), inner, corner);
        }
        front.push_front(corner);
    }

    void extend_right(Front& front, Rank corner) {
        for (; front.size() > 1; front.pop_back()) {
            const Rank inner = *std::next(front.rbegin());
            if (inner < front.back() && turn_of(inner, front.back(), corner) <= 0) {
                break;
            }
            add_triangle(inner, front.back(), corner);
        }
        front.push_back(corner);
    }

    /// The run of edges that end at a corner or pass through it. With none, the run is empty, at the corner's
    /// place.
    std::pair<std::size_t, std::size_t> edges_at(Rank corner) const {
        std::size_t first = edges_.size();
        std::size_t last = 0;
        std::size_t to_the_left = 0;
        for (std::size_t index = 0; index < edges_.size(); ++index) {
            const double turn = turn_of(edges_[index].top, edges_[index].bottom, corner);
            to_the_left += turn < 0 ? 1 : 0;
            if (turn == 0 || edges_[index].bottom == corner) {
                first = std::min(first, index);
                last = index + 1;
            }
        }
        return last > 0 ? std::pair(first, last) : std::pair(to_the_left, to_the_left);
    }

    /// Replaces the run of edges with those that go down from the corner, and returns their number.
    std::size_t replace_edges(Rank corner, std::size_t first, std::size_t last) {
        std::vector<Edge> below;
        for (const Rank bottom : ends_below_[corner]) {
            below.push_back({corner, bottom});
        }
        for (std::size_t index = first; index < last; ++index) {
            if (edges_[index].bottom != corner) {
                below.push_back({corner, edges_[index].bottom});
            }
        }
        std::ranges::stable_sort(
            below, [&](Edge left, Edge right) { return turn_of(corner, left.bottom, right.bottom) < 0; });
        replace(edges_, first, last, below);
        return below.size();
    }

    template <typename Item>
    static void replace(std::vector<Item>& items, std::size_t first, std::size_t last, std::vector<Item>& others) {
        const auto at = [&items](std::size_t index) { return items.begin() + static_cast<std::ptrdiff_t>(index); };
        const std::size_t shared = std::min(last - first, others.size());
        const auto rest = others.begin() + static_cast<std::ptrdiff_t>(shared);
        std::move(others.begin(), rest, at(first));
        items.insert(items.erase(at(first + shared), at(last)), std::make_move_iterator(rest),
                     std::make_move_iterator(others.end()));
    }

    /// Span N lies between edges 2N and 2N + 1, so an odd place among the edges is in a span.
    void pass(Rank corner) {
        const auto [first, last] = edges_at(corner);
        const bool has_left = first % 2 == 1;
        const bool has_right = last % 2 == 1;
        Front left = has_left ? std::move(fronts_[first / 2]) : Front();
        Front right;
        if (has_left && first == last) {
            const auto lowest = std::ranges::max_element(left);
            right.assign(lowest, left.end());
            left.erase(std::next(lowest), left.end());
        } else if (has_right) {
            right = std::move(fronts_[last / 2]);
        }
        extend_right(left, corner);
        extend_left(right, corner);
        for (std::size_t closed = (first + 1) / 2; closed < last / 2; ++closed) {
            for (Front& front = fronts_[closed]; front.size() > 1; front.pop_front()) {
                add_triangle(front.front(), *std::next(front.begin()), corner);
            }
        }

        const std::size_t end = first + replace_edges(corner, first, last);
        std::vector<Front> fronts((end + 1) / 2 - first / 2, Front{corner});
        if (has_left && end == first) {
            left.pop_back();
            left.splice(left.end(), right);
        } else if (has_right) {
            fronts.back() = std::move(right);
        }
        if (has_left) {
            fronts.front() = std::move(left);
        }
        replace(fronts_, first / 2, (last + 1) / 2, fronts);
    }

    // By rank.
    Outline places_;
    std::vector<std::uint32_t> indices_;
    std::vector<std::vector<Rank>> ends_below_;

    // From left to right along the sweep line.
    std::vector<Edge> edges_;
    std::vector<Front> fronts_;

    std::vector<Triangle> triangles_;
};

} // namespace

std::vector<Triangle> triangulate(const Region& region) {
    return TriangleSweep(region).run();
}

} // namespace orrery::geometry
