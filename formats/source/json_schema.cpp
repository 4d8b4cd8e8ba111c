#include "formats/source/json_schema.h"

#include "formats/io/text.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace orrery {
namespace {

constexpr const char* quoted_number_pattern = R"(^[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?$)";
constexpr const char* quoted_flag_pattern =
    "^([Tt][Rr][Uu][Ee]|[Ff][Aa][Ll][Ss][Ee]|[Yy][Ee][Ss]|[Nn][Oo]|[Oo][Nn]|[Oo][Ff][Ff])$";

/// A whole number is written with no point.
Json json_number(double number) {
    constexpr double most_exact = 1e15;
    const bool is_whole = number == std::floor(number) && std::abs(number) < most_exact;
    return is_whole ? Json(static_cast<std::int64_t>(number)) : Json(number);
}

/// Null where there is nothing worth offering.
Json json_default(const Value& value) {
    if (const auto* flag = std::get_if<bool>(&value.data)) {
        return *flag;
    }
    if (const auto* number = std::get_if<double>(&value.data)) {
        return json_number(*number);
    }
    if (const auto* text = std::get_if<std::string>(&value.data); text != nullptr && !text->empty()) {
        return *text;
    }
    if (const auto* pair = std::get_if<Pair>(&value.data)) {
        return Json::array({json_number(pair->x), json_number(pair->y)});
    }
    Json items;
    if (const auto* list = std::get_if<List>(&value.data)) {
        std::ranges::transform(*list, std::back_inserter(items), json_default);
    }
    return items;
}

Json number_rule(const Field& field) {
    return {{"type", Json::array({field.kind == FieldKind::Integer ? "integer" : "number", "string"})},
            {"minimum", json_number(field.range.least)},
            {"maximum", json_number(field.range.most)},
            {"pattern", quoted_number_pattern}};
}

/// With no quotes, an editor takes a choice like `16` for a number.
Json choice_rule(const Field& field) {
    Json spellings = Json::array();
    for (const std::string& choice : field.choices) {
        spellings.push_back(choice);
        if (const std::optional<double> number = parse_number(choice)) {
            spellings.push_back(json_number(*number));
        } else if (choice == "true" || choice == "false") {
            spellings.push_back(choice == "true");
        }
    }
    return {{"enum", spellings}};
}

/// A key with no value counts as not set.
void allow_empty(Json& rule) {
    if (rule.contains("anyOf")) {
        rule["anyOf"].push_back({{"type", "null"}});
    } else if (rule.contains("enum")) {
        rule["enum"].push_back(nullptr);
    } else if (rule.contains("type")) {
        rule["type"].push_back("null");
    }
}

/// Collects a definition for each table that is met.
class JsonSchemaWriter {
public:
    /// The rule for a map whose `key` names its table. A wrong name gives one error, and no others.
    Json switch_on(const std::string& key, const std::vector<const Table*>& tables) {
        Json names = Json::array();
        Json cases = Json::array();
        for (const Table* table : tables) {
            const std::vector<std::string>& spellings = table->field(key).choices;
            std::ranges::copy(spellings, std::back_inserter(names));
            cases.push_back(
                {{"if", {{"properties", {{key, {{"enum", spellings}}}}}, {"required", Json::array({key})}}},
                 {"then", refer_to(*table)}});
        }
        return {{"type", "object"},
                {"required", Json::array({key})},
                {"properties", {{key, {{"enum", names}, {"description", tables.front()->field(key).help}}}}},
                {"allOf", cases}};
    }

    void set_object_tables(const Table& level, const std::vector<Table>& tables) {
        for (const Table& table : tables) {
            objects_[level.find(key::objects)].push_back(&table);
        }
    }

    Json table_rule(const Table& table) {
        Json rule{{"type", "object"}, {"description", table.help}, {"additionalProperties", false}};
        for (const Field& field : table.fields) {
            rule["properties"][field.key] = field_rule(field);
            if (field.is_required) {
                rule["required"].push_back(field.key);
            }
        }
        return rule;
    }

    Json document(Json root, std::string_view title) const {
        root["$schema"] = "http://json-schema.org/draft-07/schema#";
        root["$comment"] = "Written by 'orrery schema'.";
        root["title"] = title;
        root["definitions"] = definitions_;
        return root;
    }

private:
    Json refer_to(const Table& table) {
        if (!names_.contains(&table)) {
            // A project's own type can have any name, and tables can share one.
            std::string stem = table.find(key::unset) != nullptr ? table.key + "-override" : table.key;
            std::ranges::replace_if(stem, [](char letter) { return letter < 'a' || letter > 'z'; }, '-');
            std::string name = stem;
            for (int serial = 2; definitions_.contains(name); ++serial) {
                name = fmt::format("{}-{}", stem, serial);
            }
            names_[&table] = name;
            definitions_[name] = nullptr; // Reserves the name while nested tables are named.
            definitions_[name] = table_rule(table);
        }
        return {{"$ref", "#/definitions/" + names_.at(&table)}};
    }

    Json variant_rule(const Field& field) {
        Json forms = Json::array();
        for (const Table* table : field.variants) {
            forms.push_back({{"required", Json::array({table->fields.front().key})},
                             {"allOf", Json::array({refer_to(*table)})}});
        }
        return {{"anyOf", forms}};
    }

    Json override_rule(const Field& field) {
        std::vector<const Table*> tables;
        std::ranges::transform(*field.member_tables, std::back_inserter(tables),
                               [](const Table& table) { return &table; });
        return switch_on("type", tables);
    }

    Json item_rule(const Field& field) {
        switch (field.kind) {
        case FieldKind::Flag:
            return {{"type", Json::array({"boolean", "string"})}, {"pattern", quoted_flag_pattern}};
        case FieldKind::Integer:
        case FieldKind::Number:
            return number_rule(field);
        case FieldKind::Pair:
            return {
                {"type", Json::array({"array"})}, {"minItems", 2}, {"maxItems", 2}, {"items", number_rule(field)}};
        case FieldKind::Text:
        case FieldKind::Reference:
            return {{"type", Json::array({"string", "number", "boolean"})}};
        case FieldKind::Choice:
            return choice_rule(field);
        case FieldKind::Record:
            if (field.member_tables) {
                return override_rule(field);
            }
            return field.variants.empty() ? refer_to(*field.table) : variant_rule(field);
        case FieldKind::Objects:
            return {{"type", Json::array({"array"})}, {"items", switch_on("type", objects_.at(&field))}};
        case FieldKind::Custom:
            break;
        }
        if (field.role == Role::Variables) {
            return {{"type", Json::array({"object"})},
                    {"additionalProperties", {{"type", Json::array({"integer", "boolean", "string", "null"})}}}};
        }
        return field.role == Role::Arguments ? Json{{"type", Json::array({"object"})}} : Json::object();
    }

    Json field_rule(const Field& field) {
        Json rule = item_rule(field);
        if (field.is_list) {
            Json forms = Json::array({{{"type", "array"}, {"items", rule}}});
            if (field.kind != FieldKind::Pair) {
                forms.push_back(rule); // One item needs no brackets.
            }
            rule = {{"anyOf", forms}};
        } else if (field.kind == FieldKind::Record) {
            rule = {{"anyOf", Json::array({rule})}}; // Whatever stands beside a $ref is ignored.
        }
        if (!field.is_required || field.kind == FieldKind::Objects) {
            allow_empty(rule);
        }
        rule["description"] = field.unit.empty() ? field.help : fmt::format("{} ({})", field.help, field.unit);
        if (const Json fallback = json_default(field.fallback);
            !fallback.is_null() && !field.is_required && field.fallback_note.empty()) {
            rule["default"] = fallback;
        }
        return rule;
    }

    std::map<const Field*, std::vector<const Table*>> objects_; ///< By a level table's `objects`.
    std::map<const Table*, std::string> names_;
    Json definitions_ = Json::object();
};

} // namespace

Json project_json_schema() {
    JsonSchemaWriter writer;
    return writer.document(writer.table_rule(project_table()), "Orrery project");
}

Json level_json_schema(const Schema& schema) {
    JsonSchemaWriter writer;
    std::vector<const Table*> levels;
    for (const LevelKind kind : level_kinds) {
        levels.push_back(&schema.level_table(kind));
        writer.set_object_tables(*levels.back(), schema.object_tables(kind));
    }
    return writer.document(writer.switch_on("kind", levels), "Orrery level");
}

} // namespace orrery
