#pragma once

#include "formats/source/yaml_tree.h"

#include <map>
#include <string>
#include <vector>

namespace orrery {

/// Whether two nodes say the same, however they are written. Null stands for a node that is not there.
bool says_the_same(const YamlNode* left, const YamlNode* right);

/// The same for two whole files, in which the order of a level's objects means nothing.
bool files_say_the_same(const YamlNode& left, const YamlNode& right);

/// Empty unless the item is a map with an `id`.
std::string id_of(const YamlNode& item);

/// The new id of each item of `base` that has another in `list`.
std::map<std::string, std::string> renames_in(const YamlNode& list, const YamlNode& base);

/// Whether a node's children can be told apart: a map, or a list of maps or of names in which none comes twice.
bool has_distinct_children(const YamlNode& node);

/// For each entry or item of `node`, a key that is the same in every version of `base` that has that child.
/// `base` may be null, and may be `node` itself.
std::vector<std::string> keys_of_children(const YamlNode& node, const YamlNode* base);

/// What to call an item in a message.
std::string name_of_item(const YamlNode& item, std::size_t index);

} // namespace orrery
