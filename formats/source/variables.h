#pragma once

#include "formats/source/field.h"
#include "formats/source/yaml_tree.h"

namespace orrery {

struct Variable {
    std::string name; ///< One that a prefab declares starts with its instance's id, as its members do.
    std::int32_t start = 0;
    bool is_campaigns = false; ///< Declared by the project, so it lasts from level to level.
};

/// The row for `variables`, which maps names to whole numbers.
Field variables_field(std::string help);

/// Reports each name and value that cannot be a variable's. Returns whether there was none.
bool check_variables(const YamlNode& node, const Reporter& report);

/// What a level's settings or a project declare, in the file's order.
std::vector<Variable> variables_of(const Record& settings);

} // namespace orrery
