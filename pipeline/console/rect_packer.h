#pragma once

#include "formats/io/grid.h"

#include <optional>

namespace orrery {

/// A MaxRects packer: tracks every largest free rectangle, and puts each item in the topmost, then leftmost, place.
class RectPacker {
public:
    explicit RectPacker(std::vector<Rect> free_areas) : free_(std::move(free_areas)) {}

    /// `first_allowed_x(x)` gives the least x, from that one on, at which this item may start.
    template <typename FirstAllowedX>
    std::optional<Rect> place(Size size, FirstAllowedX first_allowed_x) {
        std::optional<Rect> best;
        for (const Rect& area : free_) {
            const Rect candidate{first_allowed_x(area.x), area.y, size.width, size.height};
            if (area.contains(candidate) &&
                (!best || std::pair(candidate.y, candidate.x) < std::pair(best->y, best->x))) {
                best = candidate;
            }
        }
        if (best) {
            occupy(*best);
        }
        return best;
    }

    std::optional<Rect> place(Size size) {
        return place(size, [](int x) { return x; });
    }

    void occupy(const Rect& used);

private:
    std::vector<Rect> free_;
};

} // namespace orrery
