#pragma once

#include "pipeline/assets/atlas/page_layout.h"

namespace orrery {

/// Lays sprites out as `lay_out_pages` does, with each of `groups` on one page unless it is too large for that.
/// `first_copies` gives for each sprite the first identical one. Duplicates on one page share a rectangle.
PageLayout lay_out_groups(std::span<const Size> sizes, std::span<const std::size_t> first_copies,
                          std::span<const SpriteGroup> groups, const PageRules& rules);

} // namespace orrery
