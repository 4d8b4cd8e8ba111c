#pragma once

#include "formats/source/yaml_spans.h"

#include <optional>

namespace orrery {

/// How a parsed YAML text is written: where its items and comments lie.
class YamlLayout {
public:
    /// `tree` was parsed from `text`, and outlives this.
    YamlLayout(std::string_view text, const YamlTree& tree);
    YamlLayout(const YamlLayout&) = delete;

    const YamlTree& tree() const { return tree_; }

    /// The text always ends with a line end, so that the last line is like any other.
    const std::string& text() const { return text_; }
    const std::string& line_end() const { return line_end_; }
    bool had_last_line_end() const { return had_last_line_end_; }

    Span span_of(const YamlNode& node) const { return spans_.of(node); }

    /// A map's entries from key to value, or a list's items with their dashes and anchors.
    std::vector<Span> item_spans(const YamlNode& collection) const;

    std::size_t after_colon(const YamlNode& key) const;
    std::size_t column_of(std::size_t offset) const { return offset - line_start(text_, offset); }
    std::size_t indent_at(std::size_t offset) const;
    bool starts_line(std::size_t offset) const;

    /// The whole lines of comments and blanks just above an item of a block collection. An index past the last
    /// stands for the end of the text. Nothing if the item does not start its line.
    std::optional<Span> comments_above(const std::vector<Span>& items, std::size_t index) const;

    /// The rest of the line, if that is only a comment or blanks.
    std::optional<Span> comment_after(std::size_t offset) const;

    /// A span's text with LF line ends, and with up to `indent` spaces taken from the start of each line.
    std::string unindented(Span span, std::size_t indent) const;

    /// A node as it is written, fit to stand elsewhere: in a flow collection, or after a block list's dash.
    std::string movable_text(const YamlNode& node, bool is_for_flow) const;

private:
    std::string line_end_;
    bool had_last_line_end_;
    std::string text_;
    const YamlTree& tree_;
    YamlSpans spans_;
};

bool has_alias(const YamlNode& node);

/// An entry that is written in the map itself.
inline YamlEntry direct_entry(const YamlNode& map, std::size_t index) {
    return {map.children[2 * index], map.children[2 * index + 1]};
}

std::optional<std::size_t> direct_entry_index(const YamlNode& map, std::string_view key);

} // namespace orrery
