#include "formats/source/own_types.h"

#include "formats/io/text.h"
#include "formats/source/body.h"
#include "formats/source/names.h"
#include "formats/source/own_fields.h"
#include "formats/source/type_triggers.h"

namespace orrery {
namespace {

constexpr std::string_view like_nothing = "nothing";

Appearance marker_look(const Record& object, const ObjectContext& /*context*/) {
    return first_named({&object}, builtin::ring, extent_of(object));
}

/// All the types that are `like` nothing share this description.
constexpr ObjectType marker_type{
    .traits = {Trait::Marker, Trait::Stands}, .look = marker_look, .movement = body_movement, .uses = body_uses};

TypeFields marker_fields(const LevelKindInfo& level, const Record& declared) {
    const double radius = declared.number(key::radius) * level.units_per_px;
    std::vector<Field> fields = area_fields(
        level, length_field(level, key::radius, {1, 16'384}, radius, "Half of its size.").by_default("its type's"));
    fields.insert(fields.begin(), altitude_field().by_default("on the ground"));
    fields.insert(fields.end(), {heading_field(), sprite_field("its type's"), model_field()});
    return with_body_fields(level, {"", std::move(fields)});
}

/// The built-in types that a project's type can be `like`.
std::vector<const ObjectType*> patterns() {
    std::vector<const ObjectType*> types;
    std::ranges::copy_if(builtin_types(), std::back_inserter(types), [](const ObjectType* type) {
        return std::ranges::none_of(std::array{Trait::Ground, Trait::Members, Trait::Craft, Trait::Rule},
                                    [type](Trait trait) { return type->traits.contains(trait); });
    });
    return types;
}

/// Null for a type that is `like` nothing.
const ObjectType* pattern_of(const Record& declared) {
    const std::string& like = declared.text(key::like);
    for (const ObjectType* type : patterns()) {
        if (like == type->name || like == fmt::format("{}{}", builtin_prefix, type->name)) {
            return type;
        }
    }
    return nullptr;
}

/// A type's entry has keys for its area and its look. A place or a link means nothing outside a level.
bool goes_under_defaults(const Field& field) {
    const bool is_link = field.kind == FieldKind::Reference &&
                         (field.referent == Referent::Object || field.referent == Referent::SurfaceLevel);
    const bool has_own_key = field.role == Role::Radius || field.role == Role::Size || field.role == Role::Points ||
                             field.name == key::sprite || field.name == key::model;
    return !is_link && !has_own_key && !field.is_place() && field.role != Role::Height;
}

std::vector<Field> fields_in_any_level(const ObjectType& type) {
    std::vector<Field> fields;
    for (const LevelKind kind : level_kinds) {
        if (type.only_in.value_or(kind) == kind) {
            std::ranges::move(type.describe(info_of(kind)).fields, std::back_inserter(fields));
        }
    }
    return fields;
}

/// Every pattern's fields. Where several have a key, its row takes what any of them does.
Table make_defaults_table() {
    Table table{"type's defaults",
                "What a type's objects have where they set nothing. A key means what it does for "
                "the type that this one is `like`."};
    for (const ObjectType* type : patterns()) {
        for (Field& field : fields_in_any_level(*type)) {
            const auto known = std::ranges::find(table.fields, field.name, &Field::name);
            if (known != table.fields.end()) {
                known->range = {std::min(known->range.least, field.range.least),
                                std::max(known->range.most, field.range.most)};
                known->choices = known->choices.empty() ? field.choices : known->choices;
            } else if (goes_under_defaults(field)) {
                table.fields.push_back(std::move(field).as(Role::None).by_default("that type's"));
            }
        }
    }
    table.fields.push_back(Field::custom());
    return table;
}

void set_own_default(Table& table, const std::string& name, const Value& value, const Reporter& report) {
    const auto field = std::ranges::find(table.fields, name, &Field::name);
    const auto* const number = std::get_if<double>(&value.data);
    if (field == table.fields.end()) {
        report.at(value.position).error("a '{}' has no '{}'; remove it, or change 'like'", table.key, name);
    } else if (number != nullptr && (*number < field->range.least || *number > field->range.most)) {
        report.at(value.position)
            .error("'{}' must be within the limits of {}, not {}", name, describe_range(*field),
                   format_number(*number));
    } else {
        field->fallback = {value.data};
        field->fallback_note = field->name == key::sprite || field->name == key::model ? field->fallback_note : "";
        field->has_own_default = true;
    }
}

/// `lengths` is a pair or a list of pairs, in px.
Value in_units_of(const LevelKindInfo& level, Value lengths) {
    if (auto* const pair = std::get_if<Pair>(&lengths.data)) {
        *pair = {pair->x * level.units_per_px, pair->y * level.units_per_px};
    } else {
        for (Value& item : std::get<List>(lengths.data)) {
            item = in_units_of(level, item);
        }
    }
    return lengths;
}

void set_own_area(Table& table, const LevelKindInfo& level, const Record& declared, const Reporter& report) {
    std::vector<FieldKey> given;
    std::ranges::copy_if(area_keys, std::back_inserter(given),
                         [&](FieldKey area) { return declared.is_set(area); });
    if (given.size() > 1) {
        report.at(declared.position_of(given[1]))
            .error("the type has both '{}' and '{}'; keep one", given[0].name, given[1].name);
    } else if (declared.is_set(key::points) && declared.list(key::points).size() < 3) {
        report.at(declared.position_of(key::points)).error("a polygon needs at least three points");
    } else if (declared.is_set(key::radius) && table.type != &marker_type) {
        const Field* const radius = table.find(Role::Radius);
        const Value size{declared.number(key::radius) * level.units_per_px, declared.position_of(key::radius)};
        set_own_default(table, radius != nullptr ? radius->name : std::string(key::radius.name), size, report);
        set_usual_area(table, key::radius);
    } else if (!given.empty() && !declared.is_set(key::radius) && table.find(given[0]) != nullptr) {
        set_own_default(table, std::string(given[0].name), in_units_of(level, declared.value(given[0])), report);
        set_usual_area(table, given[0]);
    }
}

Field like_field() {
    std::vector<std::string> names{std::string(like_nothing)};
    for (const std::string_view prefix : {std::string_view(), builtin_prefix}) {
        for (const ObjectType* type : patterns()) {
            names.push_back(fmt::format("{}{}", prefix, type->name));
        }
    }
    return Field::choice(key::like, std::move(names),
                         "The built-in type that it behaves as, and whose keys it has.");
}

Table make_own_type_table() {
    static const Table defaults = make_defaults_table();
    Table table{
        "type",
        "A type of object. With the id `level`, or `builtin/` and a built-in type, it only adds its fields "
        "to that. The `builtin/` can be left out for `beacon`, `enemy`, `gate`, `planet`, `prefab`, `prop`, "
        "`start`, `terrain` and `trigger`.",
        {Field::text(key::id, "The name that an object's `type` gives.").required(),
         Field::text(key::help, "Shown in the inspector."), like_field(),
         Field::choice(key::levels, level_kind_names(), "The kinds of level that have it.")
             .list({{std::string("orbit")}, {std::string("surface")}})}};
    const Field radius = Field::number(key::radius, "px", {1, 4'096}, 16,
                                       "Half of its size. In a surface level, each px counts as 4 m.");
    for (Field& field : area_fields(info_of(LevelKind::Orbit), radius)) {
        table.fields.push_back(std::move(field).as(Role::None));
    }
    table.fields.insert(
        table.fields.end(),
        {sprite_field("that of the type that it is `like`, or not drawn in the game"), model_field(),
         Field::record(key::defaults, defaults, "Its own defaults for the keys that it has."),
         Field::record(key::fields, own_field_table(), "What each such object can be given.").list(),
         Field::record(key::triggers, type_trigger_table(), "The rules that each such object brings.").list(),
         Field::custom()});
    return table;
}

} // namespace

std::optional<Table> own_object_table(LevelKind kind, const Record& declared, const Reporter& report) {
    const LevelKindInfo& level = info_of(kind);
    const ObjectType* const pattern = pattern_of(declared);
    if (pattern != nullptr && pattern->only_in.value_or(kind) != kind) {
        return std::nullopt;
    }
    Table table = object_table(pattern != nullptr ? *pattern : marker_type, level, declared.text(key::id),
                               pattern != nullptr ? pattern->describe(level) : marker_fields(level, declared));
    table.help = declared.is_set(key::help) ? declared.text(key::help) : table.help;
    std::ranges::find(table.fields, key::type.name, &Field::name)->choices = {table.key};
    table.name.insert(0, own_prefix);
    table.is_own = true;

    set_own_area(table, level, declared, report);
    for (const Key<std::string> look : {key::sprite, key::model}) {
        if (declared.is_set(look)) {
            set_own_default(table, std::string(look.name), declared.value(look), report);
        }
    }
    for (const auto& [field, value] : declared.record(key::defaults).entries()) {
        // Each kind of level lacks some keys that the same type has in the other.
        const bool is_for_other_kind =
            table.find(field->name) == nullptr &&
            (level.has_ground || (pattern != nullptr && std::ranges::count(fields_in_any_level(*pattern),
                                                                           field->name, &Field::name) > 0));
        if (field->name != key::custom && !is_for_other_kind) {
            set_own_default(table, field->name, value, report);
        }
    }
    return table;
}

const Table& own_type_table() {
    static const Table table = make_own_type_table();
    return table;
}

} // namespace orrery
