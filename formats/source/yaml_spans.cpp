#include "formats/source/yaml_spans.h"

#include <algorithm>

namespace orrery {
namespace {

constexpr std::string_view white_space = " \t\r\n";

bool is_one_of(std::string_view text, std::size_t offset, std::string_view letters) {
    return offset < text.size() && std::ranges::find(letters, text[offset]) != letters.end();
}

std::size_t word_end(std::string_view text, std::size_t offset) {
    return std::min(text.find_first_of(" \t\r\n,[]{}", offset), text.size());
}

} // namespace

std::size_t quoted_end(std::string_view text, std::size_t open) {
    const char quote = text[open];
    for (std::size_t offset = open + 1; offset < text.size(); ++offset) {
        const bool escapes_next = quote == '"' ? text[offset] == '\\' : text.substr(offset, 2) == "''";
        if (escapes_next) {
            ++offset;
        } else if (text[offset] == quote) {
            return offset + 1;
        }
    }
    return std::string_view::npos;
}

std::size_t line_start(std::string_view text, std::size_t offset) {
    return text.substr(0, offset).rfind('\n') + 1; // npos + 1 is 0.
}

std::size_t next_line_start(std::string_view text, std::size_t offset) {
    const std::size_t line_break = text.find('\n', offset);
    return line_break == std::string_view::npos ? text.size() : line_break + 1;
}

std::size_t skip_blanks(std::string_view text, std::size_t offset) {
    while (is_one_of(text, offset, " \t\r\n#")) {
        offset = text[offset] == '#' ? next_line_start(text, offset) : offset + 1;
    }
    return offset;
}

YamlSpans::YamlSpans(std::string_view text, const YamlTree& tree) : text_(text), spans_(tree.nodes.size()) {
    measure(tree.root(), 0);
}

std::size_t YamlSpans::measure(const YamlNode& node, std::size_t previous_end) {
    Span span{content_start(node)};
    switch (node.kind) {
    case YamlNode::Kind::Null:
        span = null_span(node, previous_end);
        break;
    case YamlNode::Kind::Alias:
        span.end = word_end(text_, span.begin);
        break;
    case YamlNode::Kind::Text:
        span.end = scalar_end(node, span.begin);
        break;
    case YamlNode::Kind::Sequence:
    case YamlNode::Kind::Map:
        span.end = collection_end(node, span.begin);
        break;
    }
    spans_[node.number] = span;
    return span.end;
}

std::size_t YamlSpans::content_start(const YamlNode& node) const {
    std::size_t offset = std::min(node.offset, text_.size());
    while (is_one_of(text_, offset, "&!")) {
        offset = skip_blanks(text_, word_end(text_, offset));
    }
    return offset;
}

Span YamlSpans::null_span(const YamlNode& node, std::size_t previous_end) const {
    const std::size_t begin = content_start(node);
    const std::string_view word = text_.substr(begin, word_end(text_, begin) - begin);
    if (word == "~" || word == "null" || word == "Null" || word == "NULL") {
        return {begin, begin + word.size()};
    }
    const std::size_t indicator = skip_blanks(text_, previous_end);
    const std::size_t after = is_one_of(text_, indicator, ":-") ? indicator + 1 : previous_end;
    return {after, after};
}

std::size_t YamlSpans::scalar_end(const YamlNode& node, std::size_t begin) const {
    if (is_one_of(text_, begin, "\"'")) {
        return std::min(quoted_end(text_, begin), text_.size());
    }
    if (node.is_plain && text_.substr(begin).starts_with(node.text)) {
        return begin + node.text.size();
    }
    // Plain and block scalars have no escapes, so their text is their value but for white space.
    const bool is_block = is_one_of(text_, begin, "|>");
    std::size_t end = is_block ? word_end(text_, begin) : begin;
    std::size_t search_from = is_block ? next_line_start(text_, begin) : begin;
    for (const char letter : node.text) {
        if (white_space.find(letter) == std::string_view::npos) {
            end = std::min(text_.find_first_not_of(white_space, search_from), text_.size() - 1) + 1;
            search_from = end;
        }
    }
    return end;
}

std::size_t YamlSpans::collection_end(const YamlNode& node, std::size_t begin) {
    const bool bracketed = node.is_flow && is_one_of(text_, begin, node.kind == YamlNode::Kind::Map ? "{" : "[");
    std::size_t end = bracketed ? begin + 1 : begin;
    for (const YamlNode* child : node.children) {
        end = measure(*child, end);
    }
    if (!bracketed) {
        return end;
    }
    end = skip_blanks(text_, end);
    while (is_one_of(text_, end, ",")) {
        end = skip_blanks(text_, end + 1);
    }
    return std::min(end + 1, text_.size());
}

} // namespace orrery
