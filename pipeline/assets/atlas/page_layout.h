#pragma once

#include "pipeline/assets/atlas/atlas.h"

namespace orrery {

struct PageRules {
    int longest_side_px = 0; ///< A power of two if `power_of_two` is set.
    int gap_px = 0;
    bool power_of_two = false;
};

/// Fills pages one after another, and makes each as small as it can, with sides within 2:1 where possible.
/// Every size must fit a page.
PageLayout lay_out_pages(std::span<const Size> sizes, const PageRules& rules);

/// A quick test: if true, `lay_out_pages` puts these sizes on one page.
bool fits_one_page(std::span<const Size> sizes, const PageRules& rules);

} // namespace orrery
