#include "formats/source/schema.h"

#include "formats/io/text.h"
#include "formats/source/record_reader.h"
#include "formats/source/yaml_format.h"

#include <algorithm>
#include <map>
#include <memory>
#include <mutex>

namespace orrery {
namespace {

constexpr double most_own_number = 500'000; // What 20.12 fixed point holds.
constexpr double most_own_integer = 2'000'000'000;

const std::map<std::string, Referent>& own_referents() {
    static const std::map<std::string, Referent> referents{
        {"object", Referent::Object}, {"sprite", Referent::Sprite}, {"model", Referent::Model},
        {"sound", Referent::Sound},   {"level", Referent::Level},   {"enemy_kind", Referent::EnemyKind}};
    return referents;
}

bool is_fit_for_a_key(const std::string& name) {
    return format_text(name) == name && name.find_first_of(" ./") == std::string::npos;
}

std::optional<Field> numeric_own_field(const Record& declared, const Reporter& report) {
    const std::string& type = declared.text("type");
    const double widest = type == "integer" ? most_own_integer : most_own_number;
    Range range{declared.is_set("min") ? declared.number("min") : -widest,
                declared.is_set("max") ? declared.number("max") : widest};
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
        Field field = Field::pair("", {"x", "y"}, declared.text("unit"), range, {fallback, fallback}, "");
        return type == "place" ? std::move(field).place().by_default("none") : field;
    }
    Field field = Field::number("", declared.text("unit"), range, fallback, "");
    field.kind = type == "integer" ? FieldKind::Integer : FieldKind::Number;
    return field;
}

/// With no name, help or default yet.
std::optional<Field> bare_own_field(const Record& declared, const Reporter& report) {
    const std::string& type = declared.text("type");
    if (own_referents().contains(type)) {
        return Field::reference("", own_referents().at(type), "", "");
    }
    if (type == "flag" || type == "text") {
        return type == "flag" ? Field::flag("", "") : Field::text("", "");
    }
    if (type != "choice") {
        return numeric_own_field(declared, report);
    }
    std::vector<std::string> choices;
    for (const Value& choice : declared.list("choices")) {
        choices.push_back(choice.as<std::string>());
    }
    if (choices.empty()) {
        report.error("the field '{}' is a choice; list its 'choices'", declared.text("name"));
        return std::nullopt;
    }
    return Field::choice("", std::move(choices), "");
}

std::optional<Field> own_field(const Record& declared, const Reporter& report) {
    std::optional<Field> field = bare_own_field(declared, report.at(declared.position()));
    if (!field) {
        return std::nullopt;
    }
    if (declared.flag("list")) {
        field = std::move(*field).list();
    }
    const Reporter at_default = report.at(declared.position_of("default"));
    field->name = "default";
    if (declared.is_set("default") && (field->kind == FieldKind::Reference || field->is_place)) {
        at_default.error("a field of type '{}' has no default; remove it", declared.text("type"));
    } else if (declared.is_set("default")) {
        const Value fallback = read_flow_value(declared.value("default").as<Verbatim>().yaml, *field, at_default);
        field->fallback = fallback.is_empty() ? field->fallback : fallback;
    }
    field->name = declared.text("name");
    field->help = declared.text("help");
    field->is_required = declared.flag("required");
    field->is_own = true;
    return field;
}

void add_own_fields(Table& table, const Record& type, const Reporter& report) {
    for (const Value& item : type.list("fields")) {
        const auto& declared = item.as<Record>();
        const std::string& name = declared.text("name");
        const Reporter at_name = report.at(declared.position_of("name"));
        if (name.empty()) {
            continue;
        }
        if (!is_fit_for_a_key(name)) {
            at_name.error("'{}' cannot be a key; start with a letter, and use only letters, digits, _ and -", name);
        } else if (table.find(name) != nullptr || (name == "altitude" && type.text("id") != "level")) {
            at_name.error("'{}' is taken as a field of '{}'; choose another name", name, type.text("id"));
        } else if (std::optional<Field> field = own_field(declared, report)) {
            table.fields.insert(
                std::ranges::find(table.fields, table.find("layer") != nullptr ? "layer" : "custom", &Field::name),
                std::move(*field));
        }
    }
}

bool is_builtin_type(std::string_view name) {
    return find_object_table(LevelKind::Orbit, name) != nullptr ||
           find_object_table(LevelKind::Surface, name) != nullptr;
}

} // namespace

const Table& own_type_table() {
    constexpr Range widest{-most_own_integer, most_own_integer};
    static const Table field{
        "field",
        "One of a project's own fields.",
        {
            Field::text("name", "Its key in a level's file.").required(),
            Field::choice("type",
                          {"number", "integer", "flag", "text", "choice", "pair", "place", "object", "sprite",
                           "model", "sound", "level", "enemy_kind"},
                          "What it holds. A `place` is a point in the level, with a handle in the editor."),
            Field::flag("list", "It holds any number of them."),
            Field::flag("required", "Every such object must set it."),
            {.name = "default",
             .kind = FieldKind::Custom,
             .help = "Its value where it is not set.",
             .fallback_note = "0, or the like"},
            Field::number("min", "", widest, 0, "The least number.").by_default("none"),
            Field::number("max", "", widest, 100, "The greatest number.").by_default("none"),
            Field::text("unit", "Shown after a number."),
            Field::text("choices", "For a `choice`.").list(),
            Field::text("help", "Shown in the inspector."),
            Field::custom(),
        }};
    static const Table table{
        "type",
        "A type of object. With the id of a built-in type, or `level`, it only adds its fields to that.",
        {
            Field::text("id", "The name that an object's `type` gives.").required(),
            Field::text("help", "Shown in the inspector."),
            Field::choice("levels", {"orbit", "surface"}, "The kinds of level that have it.")
                .list({{std::string("orbit")}, {std::string("surface")}}),
            Field::number("radius", "px", {1, 4'096}, 16,
                          "Half of its size. In a surface level, each px counts as 4 m."),
            sprite_field("not drawn in the game"),
            model_field(),
            Field::record("fields", field, "What each such object can be given.").list(),
            Field::custom(),
        }};
    return table;
}

Schema::Schema(const List& types, const Reporter& report) {
    for (const LevelKind kind : {LevelKind::Orbit, LevelKind::Surface}) {
        levels_[index_of(kind)] = builtin_level_table(kind);
        objects_[index_of(kind)] = builtin_object_tables(kind);
        for (const Value& type : types) {
            if (std::ranges::count(type.as<Record>().list("levels"), level_table(kind).field("kind").fallback) >
                0) {
                add_type(type.as<Record>(), kind, report);
            }
        }
    }
}

void Schema::add_type(const Record& type, LevelKind kind, const Reporter& report) {
    const std::string& id = type.text("id");
    std::vector<Table>& tables = objects_[index_of(kind)];
    if (id == "level") {
        add_own_fields(levels_[index_of(kind)], type, report);
    } else if (const auto known = std::ranges::find(tables, id, &Table::name); known != tables.end()) {
        add_own_fields(*known, type, report);
    } else if (!id.empty() && !is_builtin_type(id)) {
        add_own_fields(*tables.insert(tables.end() - 1, own_object_table(kind, type)), type, report);
    }
}

const Schema& Schema::builtin() {
    static const Schema schema = [] {
        Diagnostics none;
        return Schema({}, Reporter(none, ""));
    }();
    return schema;
}

const Schema& Schema::of(const Record& project) {
    static std::mutex mutex;
    static std::map<std::string, std::unique_ptr<const Schema>> made;
    if (project.list("types").empty()) {
        return builtin();
    }
    const std::lock_guard lock(mutex);
    std::unique_ptr<const Schema>& schema = made[format_value(project.value("types"))];
    if (Diagnostics ignored; !schema) {
        schema.reset(new Schema(project.list("types"), Reporter(ignored, "")));
    }
    return *schema;
}

const Table* Schema::find(LevelKind kind, std::string_view type) const {
    const std::vector<Table>& tables = object_tables(kind);
    const auto found = std::ranges::find(tables, type, &Table::name);
    return found != tables.end() ? &*found : nullptr;
}

void check_own_types(const Record& project, const Reporter& report) {
    if (project.is_set("types")) {
        const Schema checked(project.list("types"), report);
    }
}

} // namespace orrery
