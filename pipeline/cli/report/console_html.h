#pragma once

#include "pipeline/bake/bake.h"

namespace orrery {

/// Text that stays text in HTML.
std::string html_text(std::string_view text);

/// A table with a row for each level, or for each group of an external engine.
std::string budgets_html(const BakeReport& baked);

/// One picture if nothing shares a place, and otherwise one for each level or group.
std::string vram_map_html(const VramMap& map);

} // namespace orrery
