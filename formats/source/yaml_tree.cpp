#include "formats/source/yaml_tree.h"

#include "formats/io/limits.h"
#include "formats/source/yaml_spans.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>

namespace orrery {
namespace {

Position position_of(const YAML::Mark& mark) {
    return {mark.line + 1, mark.column + 1};
}

/// Thrown through the parser to stop it at once.
struct YamlRefusal {
    Position position;
    std::string message;
    bool is_limit = false; ///< Of depth or of objects, which the start of a text is enough to pass.
};

class TreeBuilder final : public YAML::EventHandler {
public:
    explicit TreeBuilder(YamlTree& tree) : tree_(tree) {}

    void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        if (open_.empty() && !tree_.nodes.empty()) {
            return; // A stray `---` at the end.
        }
        open(YamlNode::Kind::Null, mark, anchor);
        close();
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        YamlNode& node = open(YamlNode::Kind::Text, mark, anchor);
        node.text = value;
        node.is_plain = tag == "?";
        expanded_bytes_ += value.size();
        close();
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto found = anchors_.find(anchor);
        if (found == anchors_.end()) {
            throw YamlRefusal{position_of(mark), "this alias is inside the value that it stands for; remove it"};
        }
        open(YamlNode::Kind::Alias, mark, YAML::NullAnchor).target = found->second.node;
        expanded_bytes_ += found->second.bytes;
        open_.back().depth = found->second.depth;
        check_depth(open_.size() - 1 + found->second.depth, mark);
        close();
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override {
        open_collection(YamlNode::Kind::Sequence, mark, anchor, style);
    }

    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override {
        open_collection(YamlNode::Kind::Map, mark, anchor, style);
    }

    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    struct OpenNode {
        YamlNode* node = nullptr;
        YAML::anchor_t anchor = YAML::NullAnchor;
        std::size_t bytes_before = 0;
        std::size_t depth = 0; ///< Levels of collections, itself included.
    };

    struct Anchored {
        const YamlNode* node = nullptr;
        std::size_t bytes = 0;
        std::size_t depth = 0;
    };

    static void check_depth(std::size_t depth, const YAML::Mark& mark) {
        if (depth > limits::yaml_depth) {
            throw YamlRefusal{
                position_of(mark),
                fmt::format("the nesting is past the limit of {} levels deep; flatten it", limits::yaml_depth),
                true};
        }
    }

    bool is_object_list_full() const {
        const std::vector<const YamlNode*>& top = open_.front().node->children;
        return open_.size() == 2 && open_.back().node->children.size() == limits::objects && top.size() >= 2 &&
               top[top.size() - 2]->text == "objects";
    }

    YamlNode& open(YamlNode::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
        if (open_.empty() && !tree_.nodes.empty()) {
            throw YamlRefusal{position_of(mark), "a second YAML document starts here; keep one in each file"};
        }
        if (!open_.empty() && is_object_list_full()) {
            throw YamlRefusal{position_of(mark),
                              fmt::format("the level is past the limit of {} objects; split it", limits::objects),
                              true};
        }
        tree_.nodes.push_back({.kind = kind,
                               .position = position_of(mark),
                               .number = tree_.nodes.size(),
                               .offset = static_cast<std::size_t>(mark.pos)});
        YamlNode& node = tree_.nodes.back();
        if (!open_.empty()) {
            open_.back().node->children.push_back(&node);
        }
        open_.push_back({&node, anchor, expanded_bytes_++});
        return node;
    }

    void open_collection(YamlNode::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) {
        open(kind, mark, anchor).is_flow = style == YAML::EmitterStyle::Flow;
        open_.back().depth = 1;
        check_depth(open_.size(), mark);
    }

    void close() {
        const OpenNode closed = open_.back();
        open_.pop_back();
        if (expanded_bytes_ > limits::yaml_bytes) {
            throw YamlRefusal{closed.node->position,
                              "with its aliases expanded, the file is past the limit of 32 MiB; make it smaller"};
        }
        if (closed.anchor != YAML::NullAnchor) {
            anchors_[closed.anchor] = {closed.node, expanded_bytes_ - closed.bytes_before, closed.depth};
        }
        if (!open_.empty()) {
            open_.back().depth = std::max(open_.back().depth, closed.depth + 1);
        }
    }

    YamlTree& tree_;
    std::vector<OpenNode> open_;
    std::map<YAML::anchor_t, Anchored> anchors_;
    std::size_t expanded_bytes_ = 0;
};

/// yaml-cpp reports a missing bracket where it gave up, which can be far below the cause.
std::string explain_syntax_error(const YAML::Exception& error, std::string_view text) {
    const std::size_t start = line_start(text, static_cast<std::size_t>(std::max(error.mark.pos, 0)));
    const std::size_t above = line_start(text, std::max<std::size_t>(start, 1) - 1);
    std::string_view advice = "check the brackets, quotes, commas and indentation here and just above";
    if (text.substr(start).starts_with('\t')) {
        advice = "indent with spaces, not tabs";
    } else if (text.find("\u00A0", above) < text.find('\n', start)) {
        advice = "there is a no-break space here or just above, so type a plain one in its place";
    }
    return fmt::format("this is not valid YAML ({}); {}", error.msg, advice);
}

std::optional<YamlRefusal> refuse_conflict_markers(std::string_view text) {
    const std::size_t marker = text.starts_with("<<<<<<< ") ? 0 : text.find("\n<<<<<<< ");
    if (marker == std::string_view::npos) {
        return std::nullopt;
    }
    return YamlRefusal{{static_cast<int>(std::ranges::count(text.substr(0, marker + 1), '\n')) + 1, 1},
                       "the file has merge conflict markers; resolve the conflict"};
}

std::optional<YamlRefusal> build_tree(std::string_view text, YamlTree& tree) {
    std::istringstream stream{std::string(text)};
    TreeBuilder builder(tree);
    try {
        YAML::Parser parser(stream);
        // yaml-cpp yields empty documents for ever at a stray comma, so their number is bounded.
        for (int document = 0; parser.HandleNextDocument(builder); ++document) {
            if (document > 8) {
                return YamlRefusal{{1, 1}, "this is not valid YAML; look for a stray comma outside any brackets"};
            }
        }
    } catch (const YamlRefusal& refusal) {
        return refusal;
    } catch (const YAML::Exception& error) {
        return YamlRefusal{std::max(position_of(error.mark), Position{1, 1}), explain_syntax_error(error, text)};
    }
    return std::nullopt;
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
                build_tree(fmt::format("{}{}\n", text.substr(0, offset + 1), closers), discarded);
            return refusal && refusal->is_limit ? refusal : std::nullopt;
        }
    }
    return std::nullopt;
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
        for (const YamlEntry& own : entries) {
            keys.insert(own.key->text);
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
    std::optional<YamlRefusal> refusal;
    if (text.size() > limits::yaml_bytes) {
        refusal = YamlRefusal{{1, 1}, "the file is past the limit of 32 MiB; make it smaller"};
    } else if (std::ranges::count(text, '\r') > 1 && text.find('\n') == std::string_view::npos) {
        refusal = YamlRefusal{{1, 1}, "the lines end in CR alone; save the file with LF or CR LF line ends"};
    } else if (refusal = refuse_conflict_markers(text); !refusal) {
        refusal = refuse_by_start(text);
    }
    if (!refusal) {
        refusal = build_tree(text, tree);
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
