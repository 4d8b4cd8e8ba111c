#include "formats/source/record_reader.h"

#include "formats/io/text.h"
#include "formats/source/expression.h"
#include "formats/source/parameters.h"
#include "formats/source/tables.h"
#include "formats/source/variables.h"
#include "formats/source/yaml_format.h"

#include <algorithm>
#include <cmath>

namespace orrery {
namespace {

using NodeKind = YamlNode::Kind;

std::string describe_found(const YamlNode& node) {
    constexpr std::size_t longest_quoted = 60;
    if (node.kind == NodeKind::Text) {
        return node.text.size() <= longest_quoted ? fmt::format("'{}'", node.text) : "a long text";
    }
    if (node.kind == NodeKind::Sequence) {
        return "a list of " + std::to_string(node.children.size());
    }
    return node.kind == NodeKind::Map ? "a map of keys" : "empty";
}

Value refuse(const YamlNode& node, const Field& field, std::string_view wanted, const Reporter& report) {
    report.at(node.position).error("'{}' must be {}, not {}", field.key, wanted, describe_found(node));
    return {};
}

Value read_flag(const YamlNode& node, const Field& field, const Reporter& report) {
    const std::string word = lower_case(node.text);
    if (word == "true" || word == "yes" || word == "on") {
        return {true};
    }
    if (word == "false" || word == "no" || word == "off") {
        return {false};
    }
    return refuse(node, field, "true or false", report);
}

Value read_number(const YamlNode& node, const Field& field, const Reporter& report) {
    const std::optional<double> number = parse_number(node.text);
    if (!number) {
        return refuse(node, field, "a number, such as 12 or 0.5, with no unit or comma", report);
    }
    if (field.kind == FieldKind::Integer && *number != std::floor(*number)) {
        return refuse(node, field, "a whole number", report);
    }
    if (*number < field.range.least || *number > field.range.most) {
        return refuse(node, field, "within the limits of " + describe_range(field), report);
    }
    return {*number};
}

Value read_pair(const YamlNode& node, const Field& field, const Reporter& report) {
    if (node.kind != NodeKind::Sequence || node.children.size() != 2) {
        return refuse(node, field, fmt::format("two numbers, as [{}, {}]", field.halves[0], field.halves[1]),
                      report);
    }
    const Value first = read_number(node.children[0]->resolved(), field, report);
    const Value second = read_number(node.children[1]->resolved(), field, report);
    if (first.is_empty() || second.is_empty()) {
        return {};
    }
    return {Pair{first.as<double>(), second.as<double>()}};
}

/// An expression's position is that of its first letter, inside any quotes.
Position position_of_item(const YamlNode& node, const Field& field) {
    Position position = node.position;
    position.column += field.role == Role::Expression && node.kind == NodeKind::Text && !node.is_plain ? 1 : 0;
    return position;
}

Value read_text(const YamlNode& node, const Field& field, const Reporter& report) {
    if (node.kind != NodeKind::Text) {
        return refuse(node, field, "text (in quotes, if it has brackets or a colon)", report);
    }
    if (node.text.empty() && field.is_required) {
        report.at(node.position).error("'{}' is empty; give it a value", field.key);
        return {};
    }
    if (field.kind == FieldKind::Choice && std::ranges::find(field.choices, node.text) == field.choices.end()) {
        report.at(node.position)
            .error("'{}' cannot be {}; {}", field.key, describe_found(node), suggest(node.text, field.choices, ""));
        return {};
    }
    // A faulty expression counts as given, so that it is not reported as missing too.
    if (field.role == Role::Expression && node.is_tagged) {
        report.at(node.position).error("the expression has an unknown operator '!'; did you mean 'not'?");
        return {std::string()};
    }
    if (field.role == Role::Expression && !node.text.empty() &&
        !parse_expression(node.text, position_of_item(node, field), report)) {
        return {std::string()};
    }
    std::string text = node.text;
    if (field.kind == FieldKind::Reference) {
        std::ranges::replace(text, '\\', '/');
    }
    return {std::move(text)};
}

Value read_variant(const YamlNode& map, const Field& field, const Reporter& report) {
    if (const Table* const table = table_for(map, field)) {
        for (const Table* other : field.variants) {
            if (const std::string& key = other->fields.front().key;
                table->find_by_key(key) == nullptr && find_value(map, key) != nullptr) {
                report.at(map.position)
                    .error("'{}' and '{}' are two items of '{}'; give each its own braces, or its own dash",
                           table->fields.front().key, key, field.key);
                return {};
            }
        }
        Record record = read_record(map, *table, report);
        if (const Field& first = table->fields.front(); !first.is_required && !record.is_set(first.name)) {
            record.set(first.name, first.fallback); // Without its first key, it could not be written back.
        }
        return {std::move(record)};
    }
    std::vector<std::string> keys;
    std::ranges::transform(field.variants, std::back_inserter(keys),
                           [](const Table* table) { return table->fields.front().key; });
    const std::string first = map.children.empty() ? "" : map.children.front()->text;
    report.at(map.children.empty() ? map.position : map.children.front()->position)
        .error("an item of '{}' cannot start with '{}'; {}", field.key, first,
               suggest(first, keys, fmt::format("use one of: {}", fmt::join(keys, ", "))));
    return {};
}

Value read_override(const YamlNode& map, const Field& field, const Reporter& report) {
    if (const Table* const table = table_for(map, field)) {
        return {read_record(map, *table, report)};
    }
    if (const YamlNode* const type = find_value(map, key::type.name)) {
        std::vector<std::string> types;
        std::ranges::transform(*field.member_tables, std::back_inserter(types), &Table::key);
        report.at(type->position)
            .error("unknown type '{}'; {}", type->text, suggest(type->text, types, "give the member's type"));
    } else {
        report.at(map.position)
            .error("this override has no 'type'; give the member's, as in {{id: gun, type: enemy, range: 600}}");
    }
    return {};
}

Value read_unplaced_item(const YamlNode& node, const Field& field, const Reporter& report) {
    switch (field.kind) {
    case FieldKind::Flag:
        return read_flag(node, field, report);
    case FieldKind::Integer:
    case FieldKind::Number:
        return read_number(node, field, report);
    case FieldKind::Pair:
        return read_pair(node, field, report);
    case FieldKind::Text:
    case FieldKind::Choice:
    case FieldKind::Reference:
        return read_text(node, field, report);
    case FieldKind::Record:
        if (node.kind != NodeKind::Map) {
            return refuse(node, field,
                          fmt::format("{} of keys, such as {{{}: ...}}", field.is_list ? "a list of maps" : "a map",
                                      field.table->fields.front().key),
                          report);
        }
        if (field.member_tables) {
            return read_override(node, field, report);
        }
        return field.variants.empty() ? Value{read_record(node, *field.table, report)}
                                      : read_variant(node, field, report);
    case FieldKind::Custom:
        if (field.role == Role::Variables && !check_variables(node, report)) {
            return {};
        }
        return field.role == Role::Arguments ? read_arguments(node, field, report)
                                             : Value{Verbatim{format_node(node)}};
    case FieldKind::Objects:
        break;
    }
    return {};
}

Value read_item(const YamlNode& node, const Field& field, const Reporter& report) {
    Value value = read_unplaced_item(node, field, report);
    value.position = position_of_item(node, field);
    return value;
}

Value read_value(const YamlNode& node, const Field& field, const Reporter& report) {
    if (!field.is_list) {
        return read_item(node, field, report);
    }
    // One item with no brackets around it can only mean a list of one.
    const std::vector<const YamlNode*> items = node.kind == NodeKind::Sequence ? node.children : std::vector{&node};
    const auto is_number = [](const YamlNode* item) { return parse_number(item->text).has_value(); };
    if (field.kind == FieldKind::Pair && items.size() > 1 && std::ranges::all_of(items, is_number)) {
        report.at(node.position)
            .error("'{}' is a list of pairs; give each pair its own brackets, as in [[0, 0], [20, 0]]", field.key);
        return {};
    }
    List list;
    for (const YamlNode* item : items) {
        if (Value value = read_item(item->resolved(), field, report); !value.is_empty()) {
            list.push_back(std::move(value));
        }
    }
    return {std::move(list), node.position};
}

/// The key of a table that a word from other programs stands for, if it has one.
const Field* field_meant_by(std::string_view word, const Table& table) {
    constexpr auto synonyms = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"width", "size"}, {"height", "size"}, {"gravity", "pull"}});
    const auto* const found =
        std::ranges::find_if(synonyms, [word](const auto& pair) { return pair.first == word; });
    return found != synonyms.end() ? table.find_by_key(found->second) : nullptr;
}

/// `is_bare` is for a key with no value between braces.
void report_unknown_key(const YamlNode& key, bool is_bare, const Table& table, const Reporter& report) {
    std::vector<std::string> names;
    names.reserve(table.fields.size());
    for (const Field& field : table.fields) {
        names.push_back(field.key);
    }
    std::string advice = suggest(key.text, names, "put your own data under 'custom'");
    if (const Field* const meant = field_meant_by(key.text, table);
        meant != nullptr && !nearest_name(key.text, names)) {
        advice = fmt::format("use '{}', which takes a pair of numbers", meant->key);
    } else if (key.text == "target" && table.key == "switch") {
        advice = "add a trigger with 'when: switch', whose 'target' is this switch";
    } else if (parse_number(key.text)) {
        advice = "write numbers with a decimal point and no commas";
    } else if (key.text.find("\u00A0") != std::string::npos) {
        advice = "it has a no-break space, so type a plain one in its place";
    } else if (key.text.find(':') != std::string::npos) {
        advice = "put a space after the colon";
    } else if (is_bare && !nearest_name(key.text, names)) {
        advice = "if it belongs to the text before the comma, put that text in quotes";
    }
    report.at(key.position).error("unknown key {} in this {}; {}", describe_found(key), table.key, advice);
}

} // namespace

const Table* table_for(const YamlNode& map, const Field& field) {
    if (field.member_tables) {
        const YamlNode* const type = find_value(map, key::type.name);
        const auto found = std::ranges::find_if(*field.member_tables, [type](const Table& table) {
            return type != nullptr && std::ranges::count(table.field(key::type).choices, type->text) > 0;
        });
        return found != field.member_tables->end() ? &*found : nullptr;
    }
    const auto variant = std::ranges::find_if(field.variants, [&map](const Table* table) {
        return find_value(map, table->fields.front().key) != nullptr;
    });
    if (variant != field.variants.end()) {
        return *variant;
    }
    return field.variants.empty() ? field.table : nullptr;
}

Record read_record(const YamlNode& map, const Table& table, const Reporter& report) {
    Record record(table, map.position);
    const std::vector<YamlEntry> entries = entries_of(map);
    record.reserve(std::min(entries.size(), table.fields.size()));
    for (const auto [key, node] : entries) {
        const Field* field = table.find_by_key(key->text);
        if (field == nullptr) {
            report_unknown_key(*key, map.is_flow && node->kind == NodeKind::Null, table, report);
        } else if (node->kind != NodeKind::Null) {
            record.set(field->name, read_value(*node, *field, report));
        } else if (field->is_required && field->kind != FieldKind::Objects) {
            report.at(key->position).error("'{}' is empty; give it a value", field->key);
        }
    }
    for (const Field& field : table.fields) {
        if (field.is_required &&
            std::ranges::none_of(entries, [&](const YamlEntry& entry) { return entry.key->text == field.key; })) {
            report.at(map.position).error("this {} has no '{}'; add it", table.key, field.key);
        }
    }
    return record;
}

Value read_flow_value(std::string_view yaml, const Field& field, const Reporter& report) {
    Diagnostics problems;
    const Reporter noted(problems, "");
    const std::optional<YamlTree> tree = parse_yaml(yaml, noted);
    const bool is_given = tree && tree->root().kind != NodeKind::Null;
    const Value value = is_given ? read_value(tree->root(), field, noted) : Value{};
    report.relay(problems);
    return problems.empty() ? value : Value{};
}

bool check_format(const YamlNode& root, const Reporter& report) {
    if (root.kind != NodeKind::Map) {
        report.at(root.position)
            .error("the file must be a map of keys, starting with 'format: {}'", source_format_version);
        return false;
    }
    const YamlNode* format = find_value(root, key::format.name);
    if (format != nullptr && parse_number(format->text).value_or(0) > source_format_version) {
        report.at(format->position)
            .error("the file is in format {}, and this Orrery reads format {}; upgrade Orrery to open it",
                   format->text, source_format_version);
        return false;
    }
    return true;
}

void report_repeated_ids(std::vector<const Record*> records, const Reporter& report) {
    std::ranges::stable_sort(records, {},
                             [](const Record* record) -> const std::string& { return record->text(key::id); });
    for (std::size_t index = 1; index < records.size(); ++index) {
        const std::string& id = records[index]->text(key::id);
        if (!id.empty() && id == records[index - 1]->text(key::id)) {
            report.at(records[index]->position_of(key::id))
                .about(id)
                .error("the id '{}' is already used on line {}; give each its own", id,
                       records[index - 1]->position_of(key::id).line);
        }
    }
}

} // namespace orrery
