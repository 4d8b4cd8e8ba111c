#include "pipeline/assets/palette/bin_tree.h"

namespace orrery::quantise {
namespace {

void add_subtree(BinTree& tree, std::uint32_t first_bin, std::uint32_t end_bin, std::size_t bins_per_leaf) {
    const std::span<Bin> bins = std::span(tree.bins).subspan(first_bin, end_bin - first_bin);
    Box box{bins[0].mean, bins[0].mean};
    for (const Bin& bin : bins) {
        box = {glm::min(box.low, bin.mean), glm::max(box.high, bin.mean)};
    }
    const std::size_t node = tree.nodes.size();
    tree.nodes.push_back({box, first_bin, end_bin});
    if (bins.size() <= bins_per_leaf) {
        return;
    }
    const Point sides = box.high - box.low;
    int axis = 0;
    for (int other = 1; other < Point::length(); ++other) {
        axis = sides[other] > sides[axis] ? other : axis;
    }
    const float middle = box.middle()[axis];
    const auto upper =
        std::partition(bins.begin(), bins.end(), [=](const Bin& bin) { return bin.mean[axis] < middle; });
    const std::uint32_t cut =
        std::clamp(first_bin + static_cast<std::uint32_t>(upper - bins.begin()), first_bin + 1, end_bin - 1);
    add_subtree(tree, first_bin, cut, bins_per_leaf);
    tree.nodes[node].second_child = static_cast<std::uint32_t>(tree.nodes.size());
    add_subtree(tree, cut, end_bin, bins_per_leaf);
}

} // namespace

BinTree::BinTree(std::vector<Bin> unordered, std::size_t bins_per_leaf) : bins(std::move(unordered)) {
    add_subtree(*this, 0, static_cast<std::uint32_t>(bins.size()), bins_per_leaf);
}

} // namespace orrery::quantise
