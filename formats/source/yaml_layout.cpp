#include "formats/source/yaml_layout.h"

#include "formats/source/yaml_format.h"

#include <algorithm>

namespace orrery {

YamlLayout::YamlLayout(std::string_view text, const YamlTree& tree)
    : line_end_(text.substr(0, next_line_start(text, 0)).ends_with("\r\n") ? "\r\n" : "\n"),
      had_last_line_end_(text.ends_with('\n')),
      text_(std::string(text) + (had_last_line_end_ ? "" : line_end_)),
      tree_(tree),
      spans_(text_, tree) {}

std::vector<Span> YamlLayout::item_spans(const YamlNode& collection) const {
    std::vector<Span> items;
    const std::size_t stride = collection.kind == YamlNode::Kind::Map ? 2 : 1;
    for (std::size_t index = 0; index < collection.children.size(); index += stride) {
        Span item{collection.children[index]->offset, span_of(*collection.children[index + stride - 1]).end};
        if (stride == 1 && !collection.is_flow) {
            item.begin = items.empty() ? span_of(collection).begin : skip_blanks(text_, items.back().end);
        }
        items.push_back(item);
    }
    return items;
}

std::size_t YamlLayout::after_colon(const YamlNode& key) const {
    return skip_blanks(text_, span_of(key).end) + 1;
}

std::size_t YamlLayout::indent_at(std::size_t offset) const {
    const std::size_t line = line_start(text_, offset);
    return text_.find_first_not_of(' ', line) - line;
}

bool YamlLayout::starts_line(std::size_t offset) const {
    return text_.find_first_not_of(" \t", line_start(text_, offset)) == offset;
}

std::optional<Span> YamlLayout::comments_above(const std::vector<Span>& items, std::size_t index) const {
    if (index < items.size() && !starts_line(items[index].begin)) {
        return std::nullopt;
    }
    const std::size_t end = index < items.size() ? line_start(text_, items[index].begin) : text_.size();
    const std::size_t floor = index > 0 ? next_line_start(text_, items[index - 1].end) : 0;
    std::size_t begin = end;
    while (begin > floor && comment_after(line_start(text_, begin - 1))) {
        begin = line_start(text_, begin - 1);
    }
    return Span{begin, end};
}

std::optional<Span> YamlLayout::comment_after(std::size_t offset) const {
    const std::size_t end = text_.find_first_of("\r\n", offset);
    const std::size_t first = text_.find_first_not_of(" \t", offset);
    return end != std::string::npos && (first == end || text_[first] == '#') ? std::optional(Span{offset, end})
                                                                             : std::nullopt;
}

std::string YamlLayout::unindented(Span span, std::size_t indent) const {
    std::string text;
    std::size_t spaces_to_drop = indent;
    for (const char letter : std::string_view(text_).substr(span.begin, span.end - span.begin)) {
        if (letter == ' ' && spaces_to_drop > 0) {
            --spaces_to_drop;
        } else if (letter != '\r') {
            text += letter;
            spaces_to_drop = letter == '\n' ? indent : 0;
        }
    }
    return text;
}

std::string YamlLayout::movable_text(const YamlNode& node, bool is_for_flow) const {
    if (node.children.empty() || has_alias(node) || (is_for_flow && !node.is_flow)) {
        return format_node(node);
    }
    const Span span = span_of(node);
    return unindented(span, node.is_flow ? indent_at(span.begin) : column_of(span.begin));
}

bool has_alias(const YamlNode& node) {
    return node.kind == YamlNode::Kind::Alias ||
           std::ranges::any_of(node.children, [](const YamlNode* child) { return has_alias(*child); });
}

std::optional<std::size_t> direct_entry_index(const YamlNode& map, std::string_view key) {
    for (std::size_t index = 0; 2 * index < map.children.size(); ++index) {
        if (map.children[2 * index]->text == key) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace orrery
