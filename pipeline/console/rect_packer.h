#pragma once

#include "formats/io/grid.h"

#include <algorithm>
#include <optional>

namespace orrery {

/// Which free rectangle takes an item.
enum class Fit : std::uint8_t {
    TopLeft,
    BestShortSide ///< The one that it comes nearest to filling, across or down.
};

/// A MaxRects packer: tracks every largest free rectangle, and puts each item at the top left of one.
class RectPacker {
public:
    explicit RectPacker(std::vector<Rect> free_areas) : free_(std::move(free_areas)) {}

    /// `first_allowed_x(x)` gives the least x, from that one on, at which this item may start.
    template <typename FirstAllowedX>
    std::optional<Rect> place(Size size, Fit fit, FirstAllowedX first_allowed_x) {
        std::optional<Rect> best;
        std::pair<int, int> best_cost;
        for (const Rect& area : free_) {
            const Rect candidate{first_allowed_x(area.x), area.y, size.width, size.height};
            const int spare_x = area.width - size.width;
            const int spare_y = area.height - size.height;
            const std::pair<int, int> cost = fit == Fit::TopLeft
                                                 ? std::pair(candidate.y, candidate.x)
                                                 : std::pair<int, int>(std::minmax(spare_x, spare_y));
            if (area.contains(candidate) && (!best || cost < best_cost)) {
                best = candidate;
                best_cost = cost;
            }
        }
        if (best) {
            occupy(*best);
        }
        return best;
    }

    void occupy(const Rect& used);

private:
    std::vector<Rect> free_;
};

} // namespace orrery
