#include "formats/source/yaml_format.h"

#include "formats/io/text.h"
#include "formats/source/written_value.h"

#include <yaml-cpp/yaml.h>

#include <algorithm>

namespace orrery {
namespace {

bool is_ascii_letter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

bool is_safe_unquoted(std::string_view text) {
    constexpr std::array<std::string_view, 9> keywords{"true", "false", "yes", "no", "on", "off", "y", "n", "null"};
    const auto is_safe = [](char letter) {
        return is_ascii_letter(letter) ||
               std::string_view("0123456789 _-./").find(letter) != std::string_view::npos;
    };
    return !text.empty() && is_ascii_letter(text.front()) && text.back() != ' ' &&
           std::ranges::all_of(text, is_safe) && std::ranges::find(keywords, lower_case(text)) == keywords.end();
}

std::string with_all_replaced(std::string_view text, std::string_view part, std::string_view replacement) {
    std::string result;
    for (std::size_t found = text.find(part); found != std::string_view::npos; found = text.find(part)) {
        result.append(text.substr(0, found)).append(replacement);
        text.remove_prefix(found + part.size());
    }
    return result.append(text);
}

/// A longer list of points gets a line for each, as a list of records does.
constexpr std::size_t most_points_on_a_line = 16;

struct ValueFormatter {
    std::string_view line_break;

    std::string operator()(std::monostate /*empty*/) const { return "null"; }
    std::string operator()(bool flag) const { return flag ? "true" : "false"; }
    std::string operator()(double number) const { return format_number(number); }
    std::string operator()(const std::string& text) const { return format_text(text); }
    std::string operator()(const Verbatim& data) const { return data.yaml; }

    std::string operator()(Pair pair) const {
        return fmt::format("[{}, {}]", format_number(pair.x), format_number(pair.y));
    }
    std::string operator()(const Record& record) const { return format_record(record, line_break); }

    std::string operator()(const List& list) const {
        std::vector<std::string> items;
        for (const Value& item : list) {
            items.push_back(std::visit(*this, item.data));
        }
        const bool has_records = !list.empty() && std::holds_alternative<Record>(list.front().data);
        const bool has_many_points =
            list.size() > most_points_on_a_line && std::holds_alternative<Pair>(list[0].data);
        const std::string_view before_each = has_records || has_many_points ? line_break : "";
        return fmt::format("[{}{}]", before_each,
                           fmt::join(items, before_each.empty() ? ", " : fmt::format(",{}", before_each)));
    }
};

} // namespace

std::string format_text(std::string_view text) {
    if (is_safe_unquoted(text)) {
        return std::string(text);
    }
    YAML::Emitter emitter;
    emitter << YAML::DoubleQuoted << std::string(text);
    std::string quoted = emitter.c_str();
    // yaml-cpp leaves these bare, yet YAML forbids the first, and to YAML 1.1 the others are line breaks.
    for (const auto& [bare, escape] : {std::pair("\x7F", "\\x7f"), {"\u2028", "\\L"}, {"\u2029", "\\P"}}) {
        quoted = with_all_replaced(quoted, bare, escape);
    }
    return quoted;
}

std::string format_key(const Field& field) {
    return field.is_own ? format_text(field.key) : field.key;
}

std::string format_value(const Value& value, std::string_view line_break) {
    return std::visit(ValueFormatter{line_break}, value.data);
}

std::string format_record(const Record& record, std::string_view line_break) {
    std::vector<std::string> entries;
    for (const Entry& entry : record.entries()) {
        entries.push_back(format_key(*entry.field) + ": " +
                          format_value(as_written(*entry.field, entry.value), line_break));
    }
    return fmt::format("{{{}}}", fmt::join(entries, ", "));
}

std::string format_node(const YamlNode& node) {
    const YamlNode& source = node.resolved();
    if (source.kind == YamlNode::Kind::Null) {
        return "null";
    }
    if (source.kind == YamlNode::Kind::Text) {
        return source.is_plain && source.text.find_first_of(",[]{}:?\n") == std::string::npos
                   ? source.text
                   : format_text(source.text);
    }
    const bool is_map = source.kind == YamlNode::Kind::Map;
    std::string text = is_map ? "{" : "[";
    for (std::size_t index = 0; index < source.children.size(); ++index) {
        if (index > 0) {
            text += is_map && index % 2 == 1 ? ": " : ", ";
        }
        text += format_node(*source.children[index]);
    }
    return text + (is_map ? "}" : "]");
}

} // namespace orrery
