#include "pipeline/level/shapes/box_tree.h"

#include <algorithm>

namespace orrery {
namespace {

void append_subtree(std::span<pack::BoxNode> leaves, std::vector<pack::BoxNode>& tree) {
    pack::BoxNode around = leaves.front();
    for (const pack::BoxNode& leaf : leaves) {
        around = {std::min(around.left, leaf.left), std::min(around.top, leaf.top),
                  std::max(around.right, leaf.right), std::max(around.bottom, leaf.bottom), leaf.link};
    }
    const std::size_t index = tree.size();
    tree.push_back(around);
    if (leaves.size() == 1) {
        return;
    }
    const bool is_wide = around.right - around.left >= around.bottom - around.top;
    const std::size_t half = leaves.size() / 2;
    std::ranges::nth_element(
        leaves, leaves.begin() + static_cast<std::ptrdiff_t>(half), {}, [is_wide](const pack::BoxNode& leaf) {
            return std::pair(is_wide ? leaf.left + leaf.right : leaf.top + leaf.bottom, leaf.link);
        });
    append_subtree(leaves.first(half), tree);
    append_subtree(leaves.subspan(half), tree);
    tree[index].link = static_cast<std::uint32_t>(tree.size());
}

template <typename Item, typename BoxOf>
std::vector<pack::BoxNode> tree_of(std::span<const Item> items, BoxOf box_of) {
    std::vector<pack::BoxNode> leaves;
    for (const Item& item : items) {
        leaves.push_back(box_of(item));
        leaves.back().link = pack::BoxNode::leaf_bit | static_cast<std::uint32_t>(leaves.size() - 1);
    }
    std::vector<pack::BoxNode> tree;
    if (!leaves.empty()) {
        append_subtree(leaves, tree);
    }
    return tree;
}

pack::BoxNode box_around(Point centre, Length half_width, Length half_height) {
    return {(centre.x - half_width).floor(), (centre.y - half_height).floor(), (centre.x + half_width).floor(),
            (centre.y + half_height).floor()};
}

} // namespace

std::vector<pack::BoxNode> build_box_tree(std::span<const pack::Sphere> spheres) {
    return tree_of(spheres, [](const pack::Sphere& sphere) {
        return box_around(sphere.centre, sphere.radius, sphere.radius);
    });
}

std::vector<pack::BoxNode> build_box_tree(std::span<const pack::Terrain> terrains) {
    return tree_of(terrains, [](const pack::Terrain& terrain) {
        constexpr Length rounding = Length::ratio(1, 16);
        const Unit cosine = abs(terrain.row_x);
        const Unit sine = abs(terrain.row_y);
        return box_around({terrain.x, terrain.y, {}},
                          (terrain.width * cosine + terrain.height * sine) / 2 + rounding,
                          (terrain.width * sine + terrain.height * cosine) / 2 + rounding);
    });
}

std::vector<pack::BoxNode> build_box_tree(std::span<const geometry::Box> boxes) {
    return tree_of(boxes, [](const geometry::Box& box) {
        const glm::ivec2 low(glm::floor(box.low));
        const glm::ivec2 high(glm::ceil(box.high));
        return pack::BoxNode{low.x - 1, low.y - 1, high.x, high.y};
    });
}

std::vector<pack::BoxNode> renumbered(std::vector<pack::BoxNode> tree, std::span<const std::uint32_t> items) {
    for (pack::BoxNode& node : tree) {
        if ((node.link & pack::BoxNode::leaf_bit) != 0) {
            node.link = pack::BoxNode::leaf_bit | items[node.link - pack::BoxNode::leaf_bit];
        }
    }
    return tree;
}

} // namespace orrery
