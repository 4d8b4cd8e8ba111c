#include "pipeline/level/box_tree.h"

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

} // namespace

std::vector<pack::BoxNode> build_box_tree(std::span<const pack::Sphere> spheres) {
    std::vector<pack::BoxNode> leaves;
    for (const auto& [centre, radius] : spheres) {
        leaves.push_back({(centre.x - radius).floor(), (centre.y - radius).floor(), (centre.x + radius).floor(),
                          (centre.y + radius).floor(),
                          pack::BoxNode::leaf_bit | static_cast<std::uint32_t>(leaves.size())});
    }
    std::vector<pack::BoxNode> tree;
    if (!leaves.empty()) {
        append_subtree(leaves, tree);
    }
    return tree;
}

} // namespace orrery
