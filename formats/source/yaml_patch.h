#pragma once

#include "formats/source/record.h"
#include "formats/source/yaml_spans.h"

#include <set>

namespace orrery {

/// Collects changes to a parsed YAML text and makes them in place, so that all else keeps its bytes.
class YamlPatch {
public:
    struct NewItem {
        std::size_t before_index = 0; ///< In the list as it was parsed.
        std::string text;
    };

    /// `tree` was parsed from `text`, and outlives the patch.
    YamlPatch(std::string_view text, const YamlTree& tree);
    YamlPatch(const YamlPatch&) = delete;

    /// Changes the keys of `map`, which reads as `before`, so that it reads as `after`.
    void change_record(const YamlNode& map, const Record& before, const Record& after);

    /// Changes the list that is the value of `key` in `map`. `added` is in order.
    void change_list(const YamlNode& map, std::string_view key, const std::set<std::size_t>& removed,
                     const std::vector<NewItem>& added);

    std::string result() const;

private:
    struct Splice {
        Span span;
        std::string text;
    };

    void replace_value(YamlEntry entry, const Value& before, const Value& after);
    void add_key(const YamlNode& map, const std::set<std::size_t>& removed, const Table& table, const Field& field,
                 const Value& value);
    void remove_items(const std::vector<Span>& items, const std::set<std::size_t>& removed, bool is_flow);
    void fill_empty_list(YamlEntry entry, bool is_in_flow, const std::vector<NewItem>& added);
    void add_flow_item(const std::vector<Span>& items, const std::set<std::size_t>& removed, const NewItem& item);
    void insert(std::size_t offset, std::string text);

    std::vector<Span> item_spans(const YamlNode& collection) const;
    std::size_t after_colon(const YamlNode& key) const;
    std::string indent_of(std::size_t offset) const;
    std::string line_break_under(const YamlNode& key) const;
    bool starts_line(std::size_t offset) const;
    std::vector<Splice> alias_expansions() const;

    std::string line_end_;
    bool ends_with_line_end_;
    std::string text_; ///< Always ends with a line end, so that the last line is like any other.
    const YamlTree& tree_;
    YamlSpans spans_;
    std::vector<Splice> splices_;
};

} // namespace orrery
