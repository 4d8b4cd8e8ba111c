#pragma once

#include "formats/pack/level_data.h"

#include <algorithm>

namespace orrery::sim {

/// A point's straight move during one tick. Testing the whole move, and not its end, is what stops tunnelling.
class Sweep {
public:
    Sweep(Point from, Point step) : from_(from), step_(step) {}

    Point from() const { return from_; }
    Point step() const { return step_; }

    /// How far the point goes before it touches the sphere. A point that starts inside touches at once if it is
    /// heading deeper, and is free to leave otherwise.
    std::optional<Length> distance_to(Point centre, Length radius) const;

    /// Whether the point is inside the sphere at any time.
    bool passes_within(Point centre, Length radius) const {
        return !is_far(centre - from_, radius) && (within(centre - from_, radius) || distance_to(centre, radius));
    }

    Point after(Length distance) const { return from_ + scaled(direction_of(step_), distance); }

    /// A quick test, in whole units, that the point stays further than `reach` from `centre`. False proves nothing.
    bool is_out_of_reach(Point centre, Length reach) const {
        const auto is_far = [reach](Length from, Length to, Length moved) {
            constexpr std::int32_t lost_to_floors = 3;
            return std::max(from.floor() - to.floor(), to.floor() - from.floor()) >
                   abs(moved).floor() + reach.floor() + lost_to_floors;
        };
        return is_far(from_.x, centre.x, step_.x) || is_far(from_.y, centre.y, step_.y);
    }

    /// Calls `visit(item)` for each item of `tree` whose box comes within `margin` of the move's box.
    template <typename Visit>
    void for_each_near(std::span<const pack::BoxNode> tree, Length margin, Visit visit) const {
        if (tree.empty()) {
            return;
        }
        const Point to = from_ + step_;
        const std::int32_t left = (std::min(from_.x, to.x) - margin).floor();
        const std::int32_t top = (std::min(from_.y, to.y) - margin).floor();
        const std::int32_t right = (std::max(from_.x, to.x) + margin).floor();
        const std::int32_t bottom = (std::max(from_.y, to.y) + margin).floor();
        for (std::size_t index = 0; index < tree.size();) {
            const pack::BoxNode& node = tree[index];
            const bool overlaps =
                node.left <= right && left <= node.right && node.top <= bottom && top <= node.bottom;
            const bool is_leaf = (node.link & pack::BoxNode::leaf_bit) != 0;
            if (overlaps && is_leaf) {
                visit(std::size_t{node.link - pack::BoxNode::leaf_bit});
            }
            index = overlaps || is_leaf ? index + 1 : node.link;
        }
    }

private:
    /// A quick test, axis by axis, that a sphere at `offset` from the start is out of reach.
    bool is_far(Point offset, Length radius) const {
        return abs(offset.x) > abs(step_.x) + radius || abs(offset.y) > abs(step_.y) + radius ||
               abs(offset.z) > abs(step_.z) + radius;
    }

    Point from_;
    Point step_;
};

} // namespace orrery::sim
