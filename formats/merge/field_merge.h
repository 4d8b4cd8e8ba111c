#pragma once

#include "formats/source/yaml_layout.h"

#include <set>

namespace orrery {

struct FieldMerge {
    std::string our_way; ///< With each conflict settled for our side.
    std::string their_way;
    std::vector<std::string> conflicts;
};

/// Merges three maps entry by entry, and their lists item by item. To delete an item with one of `needed_ids` is a
/// conflict, as if the other side had changed it.
FieldMerge merge_fields(const YamlLayout& base, const YamlLayout& ours, const YamlLayout& theirs,
                        const std::set<std::string>& needed_ids);

} // namespace orrery
