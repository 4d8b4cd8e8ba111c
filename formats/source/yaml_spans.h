#pragma once

#include "formats/source/yaml_tree.h"

#include <vector>

namespace orrery {

/// Byte offsets, from `begin` up to `end`.
struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;

    bool contains(Span other) const { return begin <= other.begin && other.end <= end; }
    auto operator<=>(const Span&) const = default;
};

inline bool is_quote(char letter) {
    return letter == '"' || letter == '\'';
}

/// Just past the quote that closes the one at `open`, or npos.
std::size_t quoted_end(std::string_view text, std::size_t open);

std::size_t line_start(std::string_view text, std::size_t offset);
std::size_t next_line_start(std::string_view text, std::size_t offset);

/// The first byte at or after `offset` that is neither white space nor in a comment.
std::size_t skip_blanks(std::string_view text, std::size_t offset);

/// Where each node's text lies. yaml-cpp only says where a node starts, so the ends are found here.
class YamlSpans {
public:
    YamlSpans(std::string_view text, const YamlTree& tree);

    /// Leaves out any anchor or tag. A value that was left blank has an empty span just after its `:` or `-`.
    Span of(const YamlNode& node) const { return spans_[node.number]; }

private:
    std::size_t measure(const YamlNode& node, std::size_t previous_end);
    std::size_t content_start(const YamlNode& node) const;
    Span null_span(const YamlNode& node, std::size_t previous_end) const;
    std::size_t scalar_end(const YamlNode& node, std::size_t begin) const;
    std::size_t collection_end(const YamlNode& node, std::size_t begin);

    std::string_view text_;
    std::vector<Span> spans_;
};

} // namespace orrery
