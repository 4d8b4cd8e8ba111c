#pragma once

#include "formats/geometry/outline.h"
#include "runtime/things/terrain_data.h"

#include <vector>

namespace orrery {

/// A tree over the items' boxes as seen from above, for `sim::Sweep::for_each_near`. Items keep their indices.
std::vector<pack::BoxNode> build_box_tree(std::span<const pack::Sphere> spheres);
std::vector<pack::BoxNode> build_box_tree(std::span<const pack::Terrain> terrains);
std::vector<pack::BoxNode> build_box_tree(std::span<const geometry::Box> boxes);

/// The tree with `items[n]` in place of each item n.
std::vector<pack::BoxNode> renumbered(std::vector<pack::BoxNode> tree, std::span<const std::uint32_t> items);

} // namespace orrery
