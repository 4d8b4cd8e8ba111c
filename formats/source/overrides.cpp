#include "formats/source/overrides.h"

#include "formats/source/area.h"
#include "formats/source/names.h"
#include "formats/source/types/instance.h"

#include <algorithm>

namespace orrery {
namespace {

constexpr const char* override_help = "Changes one member of an instance. It also takes the keys of that type.";
constexpr const char* unset_help = "Keys that go back to their defaults, though the prefab sets them.";

Field member_id_field() {
    return Field::text(key::id, "The member's id in the prefab. One of a nested prefab is `INSTANCE/ID`.")
        .required();
}

/// The keys that every override has, for the reference.
const Table& plain_override_table() {
    static const Table table{"override",
                             override_help,
                             {member_id_field(), Field::text(key::type, "The member's type.").required(),
                              Field::text(key::unset, unset_help).list()}};
    return table;
}

Table override_table(const Table& type) {
    Table table{.name = type.name,
                .help = override_help,
                .fields = {member_id_field(), type.field(key::type)},
                .key = type.key};
    std::vector<std::string> optional_keys;
    for (const Field& field : type.fields) {
        if (can_be_overridden(field)) {
            table.fields.emplace_back(field).is_required = false;
            if (!field.is_required) {
                optional_keys.push_back(field.key);
            }
        }
    }
    Field unset = Field::choice(key::unset, std::move(optional_keys), unset_help).list();
    if (table.find_by_key(unset.key) != nullptr) {
        unset.key.insert(0, builtin_prefix);
    }
    table.fields.push_back(std::move(unset));
    return table;
}

} // namespace

Field overrides_field() {
    return Field::record(key::overrides, plain_override_table(), "Changes to its members, for this instance alone.")
        .as(Role::Overrides)
        .list()
        .by_default("none");
}

void add_override_tables(std::vector<Table>& object_tables) {
    const auto tables = std::make_shared<std::vector<Table>>();
    std::ranges::transform(object_tables, std::back_inserter(*tables), override_table);
    for (Table& table : object_tables) {
        if (const auto row = std::ranges::find(table.fields, Role::Overrides, &Field::role);
            row != table.fields.end()) {
            row->member_tables = tables;
        }
    }
}

bool can_be_overridden(const Field& field) {
    constexpr std::array<FieldKey, 7> fixed{key::id,        key::type,      key::layer, key::prefab,
                                            key::arguments, key::overrides, key::unset};
    return std::ranges::count(fixed, FieldKey(field.name)) == 0;
}

bool is_for_type_of(const Record& change, const Record& member) {
    return change.table().name == member.table().name;
}

std::vector<const Field*> overridden_fields(const Record& change) {
    std::vector<const Field*> fields;
    for (const Field& field : change.table().fields) {
        const bool is_unset =
            change.is_set(key::unset) && std::ranges::count(change.list(key::unset), Value{field.key}) > 0;
        if ((is_unset || change.is_set(field.name)) && can_be_overridden(field)) {
            fields.push_back(&field);
        }
    }
    return fields;
}

std::size_t count_overridden_fields(const Record& object) {
    std::size_t count = 0;
    if (object.is_set(key::overrides)) {
        for (const Value& change : object.list(key::overrides)) {
            count += overridden_fields(change.as<Record>()).size();
        }
    }
    return count;
}

void apply_override(Record& member, const Record& change) {
    if (has_area(member) && std::ranges::any_of(area_keys, [&](FieldKey area) { return change.is_set(area); })) {
        std::ranges::for_each(area_keys, [&](FieldKey area) { member.unset(area); });
    }
    for (const Field* field : overridden_fields(change)) {
        // The two may have been read with different versions of the project's types.
        const Field* const row = member.table().find(field->name);
        if (row != nullptr && row->kind == field->kind && row->is_list == field->is_list) {
            member.set(field->name, change.is_set(field->name) ? change.value(field->name) : Value{});
        }
    }
}

} // namespace orrery
