#include "formats/source/yaml_builder.h"

#include "formats/io/limits.h"
#include "formats/source/keys.h"
#include "formats/source/yaml_points.h"
#include "formats/source/yaml_spans.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <bit>
#include <map>
#include <span>
#include <sstream>

namespace orrery {
namespace {

Position position_of(const YAML::Mark& mark) {
    return {mark.line + 1, mark.column + 1};
}

/// yaml-cpp 0.7 gives the escapes `\_` and `\N` as one byte each, and leaves out the byte that leads them in UTF-8.
std::string with_escapes_mended(std::string_view value) {
    std::string text;
    text.reserve(value.size());
    int bytes_to_follow = 0;
    for (const char byte : value) {
        if (bytes_to_follow > 0) {
            --bytes_to_follow;
        } else if (byte == '\xA0' || byte == '\x85') {
            text += '\xC2';
        } else {
            bytes_to_follow = std::countl_one(static_cast<unsigned char>(byte)) - 1;
        }
        text += byte;
    }
    return text;
}

/// Throws a `YamlRefusal` through the parser to stop it at once.
class TreeBuilder final : public YAML::EventHandler {
public:
    /// The parser's text has `[]` in place of each of `lists`.
    TreeBuilder(YamlTree& tree, std::span<const PointList> lists) : tree_(tree), lists_(lists) {}

    bool has_met_every_list() const { return lists_.empty(); }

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
        node.is_plain = tag == "?";
        node.text = node.is_plain ? value : with_escapes_mended(value);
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
        if (!lists_.empty() && tree_.nodes.back().offset == lists_.front().tokens.front().offset) {
            fill_list(mark);
        }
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

    /// What the emptied lists so far have taken from the parser's text.
    struct Shift {
        std::size_t bytes = 0;
        int lines = 0;
        int columns = 0; ///< Only on the line where the last list ended.
        int last_line = 0;
    };

    /// Gives the sequence that has just opened the items of the next list.
    void fill_list(const YAML::Mark& mark) {
        const std::span<const PointList::Token> tokens = lists_.front().tokens;
        for (const PointList::Token& token : tokens.subspan(1, tokens.size() - 2)) {
            if (token.text == "]") {
                close();
                continue;
            }
            if (token.text == "[") {
                open_collection(YamlNode::Kind::Sequence, mark, YAML::NullAnchor, YAML::EmitterStyle::Flow);
            } else {
                OnScalar(mark, "?", YAML::NullAnchor, std::string(token.text));
            }
            tree_.nodes.back().offset = token.offset;
            tree_.nodes.back().position = token.position;
        }
        const Position opening = position_of(mark);
        shift_ = {.bytes = tokens.back().offset - static_cast<std::size_t>(mark.pos + 1),
                  .lines = tokens.back().position.line - opening.line,
                  .columns = tokens.back().position.column - (opening.column + 1),
                  .last_line = opening.line};
        lists_ = lists_.subspan(1);
    }

    Position shifted(Position parsed) const {
        return {parsed.line + shift_.lines, parsed.column + (parsed.line == shift_.last_line ? shift_.columns : 0)};
    }

    static void check_depth(std::size_t depth, const YAML::Mark& mark) {
        if (depth > limits::yaml_depth) {
            throw YamlRefusal{
                position_of(mark),
                fmt::format("the nesting is past the limit of {} levels deep; flatten it", limits::yaml_depth),
                true};
        }
    }

    bool is_in_object_list() const {
        if (open_.size() != 2) {
            return false;
        }
        const std::vector<const YamlNode*>& top = open_.front().node->children;
        return top.size() >= 2 && top[top.size() - 2]->text == key::objects;
    }

    void check_counts(const YAML::Mark& mark) {
        if (is_in_object_list() && ++objects_ > limits::objects) {
            throw YamlRefusal{position_of(mark),
                              fmt::format("the level is past the limit of {} objects; split it", limits::objects),
                              true};
        }
        if (tree_.nodes.size() == limits::yaml_values + objects_ * limits::more_yaml_values_for_an_object) {
            throw YamlRefusal{
                position_of(mark),
                fmt::format("the file is past the limit of {} values, and {} more for each object; keep "
                            "bulk data in a file of its own, or as one text",
                            limits::yaml_values, limits::more_yaml_values_for_an_object),
                true};
        }
    }

    YamlNode& open(YamlNode::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
        if (open_.empty() && !tree_.nodes.empty()) {
            throw YamlRefusal{position_of(mark), "a second YAML document starts here; keep one in each file"};
        }
        check_counts(mark);
        tree_.nodes.push_back({.kind = kind,
                               .position = shifted(position_of(mark)),
                               .number = tree_.nodes.size(),
                               .offset = static_cast<std::size_t>(mark.pos) + shift_.bytes});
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
            throw YamlRefusal{
                closed.node->position,
                fmt::format("with its aliases expanded, the file is past the limit of {} MiB; make it smaller",
                            limits::yaml_bytes / limits::mebibyte)};
        }
        if (closed.anchor != YAML::NullAnchor) {
            anchors_[closed.anchor] = {closed.node, expanded_bytes_ - closed.bytes_before, closed.depth};
        }
        if (!open_.empty()) {
            open_.back().depth = std::max(open_.back().depth, closed.depth + 1);
        }
    }

    YamlTree& tree_;
    std::span<const PointList> lists_; ///< Those that are still to come.
    Shift shift_;
    std::vector<OpenNode> open_;
    std::map<YAML::anchor_t, Anchored> anchors_;
    std::size_t expanded_bytes_ = 0;
    std::size_t objects_ = 0;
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
    } else if (error.msg == YAML::ErrorMsg::END_OF_MAP_FLOW) {
        advice = "check the brackets, quotes, commas and indentation here and just above, and put a text that has "
                 "braces in quotes";
    }
    return fmt::format("this is not valid YAML ({}); {}", error.msg, advice);
}

std::optional<YamlRefusal> run_yaml_parser(std::string_view text, TreeBuilder& builder) {
    constexpr int most_empty_documents = 8;
    std::istringstream stream{std::string(text)};
    try {
        YAML::Parser parser(stream);
        // yaml-cpp yields empty documents for ever at a stray comma, so their number is bounded.
        for (int document = 0; parser.HandleNextDocument(builder); ++document) {
            if (document > most_empty_documents) {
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

std::optional<YamlRefusal> build_nodes(std::string_view text, YamlTree& tree) {
    if (const std::vector<PointList> lists = find_point_lists(text); !lists.empty()) {
        TreeBuilder builder(tree, lists);
        if (!run_yaml_parser(with_lists_emptied(text, lists), builder) && builder.has_met_every_list()) {
            return std::nullopt;
        }
        tree = {}; // Only the whole text gives a fault its true place.
    }
    TreeBuilder builder(tree, {});
    return run_yaml_parser(text, builder);
}

} // namespace

std::optional<YamlRefusal> build_yaml_tree(std::string_view text, YamlTree& tree) {
    const std::optional<YamlRefusal> refusal = build_nodes(text, tree);
    for (YamlNode& node : tree.nodes) { // yaml-cpp tells a lone `!` from quotes in no way.
        const std::string_view source = text.substr(std::min(node.offset, text.size()));
        node.is_tagged = source.starts_with('!') && !source.starts_with("!!str ");
    }
    return refusal;
}

} // namespace orrery
