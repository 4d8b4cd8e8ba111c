#pragma once

#include "formats/source/yaml_layout.h"

#include <set>

namespace orrery {

/// Collects changes to a YAML text and makes them in place, so that all else keeps its bytes.
/// New text has LF for its line ends and no indent of its own. Change the inside of a collection before its items.
class YamlPatch {
public:
    struct NewItem {
        std::size_t before_index = 0; ///< In the collection as it was parsed.
        std::string text;             ///< A list's item has no dash.
        std::string comments_above;   ///< Whole lines, which a flow collection leaves out.
        std::string comment_after;
    };

    struct Changes {
        std::set<std::size_t> removed;
        std::vector<NewItem> added; ///< In order.
    };

    explicit YamlPatch(const YamlLayout& layout) : layout_(layout), text_(layout.text()) {}

    const YamlLayout& layout() const { return layout_; }

    /// Lines after the first are indented by `indent`.
    void replace(Span span, std::string_view text, std::size_t indent);
    void replace(const YamlNode& node, std::string_view text);

    /// Text that starts with a line end is a block, which only a block map can hold.
    void replace_value(YamlEntry entry, std::string_view text);

    void replace_comments(Span lines, std::string_view comments, std::size_t indent);
    void change_entries(const YamlNode& map, const Changes& changes);

    /// `entry` holds a list, or nothing.
    void change_items(YamlEntry entry, bool is_in_flow, const Changes& changes);

    std::string result() const;

private:
    struct Splice {
        Span span;
        std::string text;
    };

    std::string indented(std::string_view text, std::size_t indent) const;
    void add_block_item(std::size_t above, std::size_t indent, std::string_view dash, const NewItem& item);
    void add_flow_item(const std::vector<Span>& items, const std::set<std::size_t>& removed, const NewItem& item);
    void remove_items(const std::vector<Span>& items, const std::set<std::size_t>& removed, bool is_flow);
    std::vector<Splice> alias_expansions() const;

    const YamlLayout& layout_;
    const std::string& text_;
    std::vector<Splice> splices_;
};

} // namespace orrery
