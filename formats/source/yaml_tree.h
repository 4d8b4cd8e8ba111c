#pragma once

#include "formats/io/diagnostics.h"

#include <deque>
#include <optional>

namespace orrery {

/// Scalars stay text: only a field's table knows whether `045` is a number or a name.
struct YamlNode {
    enum class Kind { Null, Text, Sequence, Map, Alias };

    Kind kind = Kind::Null;
    bool is_flow = false;
    bool is_plain = false;  ///< A scalar with no quotes.
    bool is_tagged = false; ///< It starts with one `!`, which YAML takes for a tag and leaves out of `text`.
    Position position;
    std::size_t number = 0; ///< The node's index in its tree.
    std::size_t offset = 0; ///< The node's first byte, or that of the anchor or tag before it.
    std::string text;
    std::vector<const YamlNode*> children; ///< For a map: key, value, key, value...
    const YamlNode* target = nullptr;      ///< What an alias stands for.

    const YamlNode& resolved() const { return target != nullptr ? *target : *this; }
};

struct YamlEntry {
    const YamlNode* key = nullptr;
    const YamlNode* value = nullptr;
};

/// A map's own entries, then those that its merge keys (`<<`) add. Aliases are resolved.
std::vector<YamlEntry> entries_of(const YamlNode& map);

/// Null if `map` has no such key.
const YamlNode* find_value(const YamlNode& map, std::string_view key);

struct YamlTree {
    /// In the order of the text. Nodes point at each other, so a tree cannot be copied.
    std::deque<YamlNode> nodes;

    YamlTree() = default;
    YamlTree(YamlTree&&) noexcept = default;
    YamlTree& operator=(YamlTree&&) = default;

    const YamlNode& root() const { return nodes.front(); }
};

/// Parses UTF-8 with no byte order mark, and stops at the first limit passed. A repeated key is reported, and
/// the tree is still returned.
std::optional<YamlTree> parse_yaml(std::string_view text, const Reporter& report);

} // namespace orrery
