#pragma once

#include "formats/source/yaml_tree.h"

namespace orrery {

/// Why a text is not read.
struct YamlRefusal {
    Position position;
    std::string message;
    bool is_limit = false; ///< The limit on depth or objects, which the start of a text is enough to pass.
};

/// Runs yaml-cpp over the text, and stops at the first fault or limit. `tree` then has the nodes up to there.
std::optional<YamlRefusal> build_yaml_tree(std::string_view text, YamlTree& tree);

} // namespace orrery
