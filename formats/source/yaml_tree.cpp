#include "formats/source/yaml_tree.h"

#include "formats/io/limits.h"
#include "formats/source/yaml_builder.h"
#include "formats/source/yaml_spans.h"

#include <algorithm>
#include <set>

namespace orrery {
namespace {

std::optional<YamlRefusal> refuse_conflict_markers(std::string_view text) {
    const std::size_t marker = text.starts_with("<<<<<<< ") ? 0 : text.find("\n<<<<<<< ");
    if (marker == std::string_view::npos) {
        return std::nullopt;
    }
    return YamlRefusal{{static_cast<int>(std::ranges::count(text.substr(0, marker + 1), '\n')) + 1, 1},
                       "the file has merge conflict markers; resolve the conflict"};
}

/// yaml-cpp buffers every token up to a bracket's partner before it reports any, so megabytes of `[`, or a long
/// level written as JSON, would be refused slowly. Parsing only the start of such a text finds the same fault.
std::optional<YamlRefusal> refuse_by_start(std::string_view text) {
    constexpr std::size_t suspicious_depth = 16 * limits::yaml_depth;
    std::string closers;
    std::vector<std::size_t> commas;
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
        const char letter = text[offset];
        if (letter == '[' || letter == '{') {
            closers += letter == '[' ? ']' : '}';
            commas.push_back(0);
        } else if ((letter == ']' || letter == '}') && !closers.empty()) {
            closers.pop_back();
            commas.pop_back();
        }
        const bool is_long = letter == ',' && !commas.empty() && ++commas.back() > limits::objects;
        if (is_long || closers.size() == suspicious_depth) {
            std::ranges::reverse(closers);
            YamlTree discarded;
            const std::optional<YamlRefusal> refusal =
                build_yaml_tree(fmt::format("{}{}\n", text.substr(0, offset + 1), closers), discarded);
            return refusal && refusal->is_limit ? refusal : std::nullopt;
        }
    }
    return std::nullopt;
}

std::optional<YamlRefusal> refuse_before_parsing(std::string_view text) {
    if (text.size() > limits::yaml_bytes) {
        return YamlRefusal{{1, 1},
                           fmt::format("the file is past the limit of {} MiB; make it smaller",
                                       limits::yaml_bytes / limits::mebibyte)};
    }
    if (std::ranges::count(text, '\r') > 1 && text.find('\n') == std::string_view::npos) {
        return YamlRefusal{{1, 1}, "the lines end in CR alone; save the file with LF or CR LF line ends"};
    }
    if (std::optional<YamlRefusal> markers = refuse_conflict_markers(text)) {
        return markers;
    }
    return refuse_by_start(text);
}

/// yaml-cpp lets an unclosed quote run to the end of the file, or to the next quote. In the second case it then
/// fails somewhere below, just after a scalar that spans lines.
std::optional<YamlRefusal> refuse_unclosed_quote(std::string_view text, const YamlTree& tree, bool parse_failed) {
    constexpr int nodes_after_the_quote = 3;
    int looked_at = 0;
    for (auto node = tree.nodes.rbegin(); node != tree.nodes.rend() && looked_at < nodes_after_the_quote;
         ++node, ++looked_at) {
        if (node->kind != YamlNode::Kind::Text || node->offset >= text.size() || !is_quote(text[node->offset])) {
            continue;
        }
        const std::size_t end = quoted_end(text, node->offset);
        if (end == std::string_view::npos || (parse_failed && text.find('\n', node->offset) < end)) {
            return YamlRefusal{node->position, "this quote is not closed; add the closing quote"};
        }
    }
    return std::nullopt;
}

void report_repeated_keys(const YamlNode& map, const Reporter& report) {
    std::vector<const YamlNode*> keys;
    for (std::size_t index = 0; index < map.children.size(); index += 2) {
        if (map.children[index]->kind == YamlNode::Kind::Text) {
            keys.push_back(map.children[index]);
        }
    }
    std::ranges::sort(keys, {}, [](const YamlNode* key) { return std::tie(key->text, key->offset); });
    for (std::size_t index = 1; index < keys.size(); ++index) {
        if (keys[index]->text == keys[index - 1]->text) {
            report.at(keys[index]->position)
                .error("the key '{}' is already set on line {}; keep one", keys[index]->text,
                       keys[index - 1]->position.line);
        }
    }
}

void merge_entries(const YamlNode& source, std::set<std::string_view>& keys, std::vector<YamlEntry>& entries) {
    if (source.kind == YamlNode::Kind::Sequence) {
        for (const YamlNode* item : source.children) {
            merge_entries(item->resolved(), keys, entries);
        }
        return;
    }
    for (const YamlEntry& entry : entries_of(source)) {
        if (keys.insert(entry.key->text).second) {
            entries.push_back(entry);
        }
    }
}

} // namespace

std::vector<YamlEntry> entries_of(const YamlNode& map) {
    std::vector<YamlEntry> entries;
    entries.reserve(map.children.size() / 2);
    const YamlNode* merged = nullptr;
    for (std::size_t index = 0; map.kind == YamlNode::Kind::Map && index + 1 < map.children.size(); index += 2) {
        const YamlEntry entry{&map.children[index]->resolved(), &map.children[index + 1]->resolved()};
        if (entry.key->text == "<<" && !entry.value->children.empty()) {
            merged = entry.value;
        } else {
            entries.push_back(entry);
        }
    }
    if (merged != nullptr) {
        std::set<std::string_view> keys;
        for (const YamlEntry& direct : entries) {
            keys.insert(direct.key->text);
        }
        merge_entries(*merged, keys, entries);
    }
    return entries;
}

const YamlNode* find_value(const YamlNode& map, std::string_view key) {
    for (const YamlEntry& entry : entries_of(map)) {
        if (entry.key->text == key) {
            return entry.value;
        }
    }
    return nullptr;
}

std::optional<YamlTree> parse_yaml(std::string_view text, const Reporter& report) {
    YamlTree tree;
    std::optional<YamlRefusal> refusal = refuse_before_parsing(text);
    if (!refusal) {
        refusal = build_yaml_tree(text, tree);
    }
    if (const std::optional<YamlRefusal> unclosed = refuse_unclosed_quote(text, tree, refusal.has_value())) {
        refusal = unclosed;
    }
    if (refusal) {
        report.at(refusal->position).error("{}", refusal->message);
        return std::nullopt;
    }
    if (tree.nodes.empty()) {
        tree.nodes.push_back({.position = {1, 1}});
    }
    for (const YamlNode& node : tree.nodes) {
        if (node.kind == YamlNode::Kind::Map) {
            report_repeated_keys(node, report);
        }
    }
    return tree;
}

} // namespace orrery
