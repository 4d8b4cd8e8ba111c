#include "formats/source/reference.h"

#include "formats/io/text.h"
#include "formats/source/actions.h"
#include "formats/source/schema.h"
#include "formats/source/tables.h"
#include "formats/source/yaml_format.h"

#include <algorithm>

namespace orrery {
namespace {

std::string describe_item(const Field& field) {
    switch (field.kind) {
    case FieldKind::Flag:
        return "true or false";
    case FieldKind::Integer:
        return field.range.least == field.range.most ? format_number(field.range.most)
                                                     : "whole number, " + describe_range(field);
    case FieldKind::Number:
        return describe_range(field);
    case FieldKind::Pair:
        return fmt::format("[{}, {}], {}", field.halves[0], field.halves[1], describe_range(field));
    case FieldKind::Text:
        return field.role == Role::Expression ? "[expression](../understand/rules.md#expressions)" : "text";
    case FieldKind::Choice:
        return field.is_structural ? fmt::format("`{}`", field.choices.front())
                                   : fmt::format("`{}`", fmt::join(field.choices, "`, `"));
    case FieldKind::Reference:
        return fmt::format("{} id{}", noun_for(field.referent), field.role == Role::Group ? " or tag" : "");
    case FieldKind::Record:
        return field.variants.empty() ? fmt::format("*{}*", field.table->name) : "*actions*";
    case FieldKind::Objects:
        return "list of the types below";
    case FieldKind::Custom:
        if (field.role == Role::Arguments) {
            return "names and values";
        }
        return field.role == Role::Variables ? "names and whole numbers" : "anything";
    }
    return {};
}

std::string describe_default(const Field& field) {
    if (field.is_required) {
        return "required";
    }
    if (!field.fallback_note.empty()) {
        return field.fallback_note;
    }
    const std::string text = format_value(field.fallback);
    const bool is_nothing = text == "null" || text == "\"\"" || text == "[]" || text == "{}";
    return is_nothing ? "" : fmt::format("`{}`", text);
}

std::string describe_table(const Table& table, std::string_view heading_marks) {
    std::string text = fmt::format("\n{} {}\n\n{}\n\n| Key | Value | Default | Meaning |\n|---|---|---|---|\n",
                                   heading_marks, table.name, table.help);
    for (const Field& field : table.fields) {
        if (field.name != key::custom) {
            text += fmt::format("| `{}` | {}{} | {} | {} |\n", field.name, field.is_list ? "list of " : "",
                                describe_item(field), describe_default(field), field.help);
        }
    }
    return text;
}

void collect_nested_tables(const Table& table, std::vector<const Table*>& found) {
    for (const Field& field : table.fields) {
        if (field.table != nullptr && field.variants.empty() &&
            std::ranges::find(found, field.table) == found.end()) {
            found.push_back(field.table);
            collect_nested_tables(*field.table, found);
        }
    }
}

std::string describe_nested_tables(const Table& outer) {
    std::vector<const Table*> nested;
    collect_nested_tables(outer, nested);
    std::string text;
    for (const Table* table : nested) {
        text += describe_table(*table, "###");
    }
    return text;
}

} // namespace

std::string format_reference() {
    std::string text = "# Project and level reference\n\n"
                       "`orrery reference` prints this page from the tables that read the files.\n"
                       "Every map also takes `custom`, for your own data, which Orrery keeps and never reads.\n";
    text += describe_table(project_table(), "##");
    text += describe_nested_tables(project_table());
    for (const LevelKind kind : level_kinds) {
        text += describe_table(level_table(kind), "##") + describe_nested_tables(level_table(kind));
        for (const Table& table : object_tables(kind)) {
            text += describe_table(table, "###") + describe_nested_tables(table);
        }
    }
    text += "\n## actions\n\nEach item of a trigger's `do` is one of these.\n";
    for (const Table& table : action_tables()) {
        text += describe_table(table, "###");
    }
    return text;
}

} // namespace orrery
