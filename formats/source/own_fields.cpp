#include "formats/source/own_fields.h"

#include "formats/io/text.h"
#include "formats/source/names.h"
#include "formats/source/record_reader.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace orrery {
namespace {

constexpr std::string_view unnamed;
constexpr double most_own_number = 500'000; // What 20.12 fixed point holds.
constexpr double most_own_integer = 2'000'000'000;

const std::map<std::string, Referent>& own_referents() {
    static const std::map<std::string, Referent> referents{
        {"object", Referent::Object}, {"sprite", Referent::Sprite}, {"model", Referent::Model},
        {"sound", Referent::Sound},   {"level", Referent::Level},   {"enemy_kind", Referent::EnemyKind}};
    return referents;
}

bool is_fit_for_a_key(const std::string& name) {
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    return name.find_first_of(letters) == 0 &&
           name.find_first_not_of(fmt::format("{}0123456789_-", letters)) == std::string::npos;
}

std::optional<Field> numeric_own_field(const Record& declared, const Reporter& report) {
    const std::string& type = declared.text(key::type);
    const double widest = type == "integer" ? most_own_integer : most_own_number;
    Range range{declared.is_set(key::min) ? declared.number(key::min) : -widest,
                declared.is_set(key::max) ? declared.number(key::max) : widest};
    if (type == "integer") {
        range = {std::ceil(range.least), std::floor(range.most)};
    }
    if (range.least > range.most || range.least < -widest || range.most > widest) {
        report.error("'min' must not be above 'max', and both must be within the limit of {} either way",
                     format_number(widest));
        return std::nullopt;
    }
    const double fallback = std::clamp(0.0, range.least, range.most);
    if (type == "pair" || type == "place") {
        Field field = Field::pair(unnamed, {"x", "y"}, declared.text(key::unit), range, {fallback, fallback}, "");
        return type == "place" ? std::move(field).as(Role::Place).by_default("none") : field;
    }
    Field field = Field::number(unnamed, declared.text(key::unit), range, fallback, "");
    field.kind = type == "integer" ? FieldKind::Integer : FieldKind::Number;
    return field;
}

/// The field, with no name, help or default yet.
std::optional<Field> bare_own_field(const Record& declared, const Reporter& report) {
    const std::string& type = declared.text(key::type);
    if (own_referents().contains(type)) {
        return Field::reference(unnamed, own_referents().at(type), "", "");
    }
    if (type == "flag" || type == "text") {
        return type == "flag" ? Field::flag(unnamed, "") : Field::text(unnamed, "");
    }
    if (type != "choice") {
        return numeric_own_field(declared, report);
    }
    std::vector<std::string> choices;
    for (const Value& choice : declared.list(key::choices)) {
        choices.push_back(choice.as<std::string>());
    }
    if (choices.empty()) {
        report.error("the field '{}' is a choice; list its 'choices'", declared.text(key::name));
        return std::nullopt;
    }
    return Field::choice(unnamed, std::move(choices), "");
}

std::optional<Field> own_field(const Record& declared, const Reporter& report) {
    std::optional<Field> field = bare_own_field(declared, report.at(declared.position()));
    if (!field) {
        return std::nullopt;
    }
    if (declared.flag(key::list)) {
        field = std::move(*field).list();
    }
    const Reporter at_default = report.at(declared.position_of(key::default_value));
    field->key = key::default_value.name;
    if (declared.is_set(key::default_value) && (field->kind == FieldKind::Reference || field->is_place())) {
        at_default.error("a field of type '{}' has no default; remove it", declared.text(key::type));
    } else if (declared.is_set(key::default_value)) {
        const Value fallback =
            read_flow_value(declared.value(key::default_value).as<Verbatim>().yaml, *field, at_default);
        field->fallback = fallback.is_empty() ? field->fallback : fallback;
    }
    field->key = declared.text(key::name);
    field->name = std::string(own_prefix) + field->key;
    field->help = declared.text(key::help);
    field->is_required = declared.flag(key::required);
    field->is_own = true;
    return field;
}

/// A built-in field of the same key stays in the table, as `builtin/KEY`.
void insert_own_field(Table& table, Field field) {
    if (const auto shadowed = std::ranges::find(table.fields, field.key, &Field::key);
        shadowed != table.fields.end()) {
        shadowed->key.insert(0, builtin_prefix);
    }
    const std::string_view next = table.find(key::layer) != nullptr ? key::layer.name : key::custom.name;
    table.fields.insert(std::ranges::find(table.fields, next, &Field::name), std::move(field));
}

} // namespace

void add_own_fields(Table& table, LevelKind kind, const Record& type, const Reporter& report) {
    for (const Value& item : type.list(key::fields)) {
        const auto& declared = item.as<Record>();
        const std::string& key = declared.text(key::name);
        const Reporter at_name = report.at(declared.position_of(key::name));
        if (key.empty()) {
            continue;
        }
        if (!is_fit_for_a_key(key)) {
            at_name.error("'{}' cannot be a key; start with a letter, and use only letters, digits, _ and -", key);
        } else if (is_reserved_key(kind, table, key) || table.find(std::string(own_prefix) + key) != nullptr) {
            at_name.error("every '{}' has a '{}' already; choose another name", type.text(key::id), key);
        } else if (std::optional<Field> field = own_field(declared, report)) {
            insert_own_field(table, std::move(*field));
        }
    }
}

const Table& own_field_table() {
    constexpr Range widest{-most_own_integer, most_own_integer};
    static const Table field{
        "field",
        "One of a project's own fields.",
        {
            Field::text(key::name, "Its key in a level's file.").required(),
            Field::choice(key::type,
                          {"number", "integer", "flag", "text", "choice", "pair", "place", "object", "sprite",
                           "model", "sound", "level", "enemy_kind"},
                          "What it holds. A `place` is a point in the level, with a handle in the editor."),
            Field::flag(key::list, "It holds any number of them."),
            Field::flag(key::required, "Every such object must set it."),
            {.name = std::string(key::default_value.name),
             .kind = FieldKind::Custom,
             .help = "Its value where it is not set.",
             .fallback_note = "0, or the like"},
            Field::number(key::min, "", widest, 0, "The least number.").by_default("none"),
            Field::number(key::max, "", widest, 100, "The greatest number.").by_default("none"),
            Field::text(key::unit, "Shown after a number."),
            Field::text(key::choices, "For a `choice`.").list(),
            Field::text(key::help, "Shown in the inspector."),
            Field::custom(),
        }};
    return field;
}

} // namespace orrery
