#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace orrery {

struct Merged {
    std::string text;                   ///< With git's markers around each conflict.
    std::vector<std::string> conflicts; ///< What both sides changed, such as "objects > ember > radius".
};

/// Merges two versions of a level or a project by object and field. Either side's comments are kept.
/// If a version is not valid YAML, all that differs is one conflict.
Merged merge_yaml(std::string_view base, std::string_view ours, std::string_view theirs);

} // namespace orrery
