#pragma once

#include "formats/source/schema.h"

#include <functional>

namespace orrery {

struct Merged {
    std::string text;                   ///< With git's markers around each conflict.
    std::vector<std::string> conflicts; ///< What both sides changed, such as "objects > ember > radius".
};

/// A three-way merge by lines, such as git's. Returns nothing if the merge cannot be made.
using LineMerge =
    std::function<std::optional<Merged>(std::string_view base, std::string_view ours, std::string_view theirs)>;

/// Merges two versions of a level or a project by object and field. A reference follows the other side's rename,
/// and both sides' comments are kept.
///
/// `by_lines` settles what the merge by fields cannot, if its result is valid. `by_lines` also merges any
/// text that is not a level or a project in a format that this build reads. If that fails too, every
/// difference is a conflict.
Merged merge_yaml(std::string_view base, std::string_view ours, std::string_view theirs, const Schema& schema,
                  const LineMerge& by_lines);

} // namespace orrery
