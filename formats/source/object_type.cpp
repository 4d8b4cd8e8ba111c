#include "formats/source/object_type.h"

#include "formats/source/names.h"

#include <algorithm>

namespace orrery {

Table object_table(const ObjectType& type, const LevelKindInfo& level, const std::string& name, TypeFields rows) {
    if (!level.has_ground) {
        std::erase_if(rows.fields, [](const Field& field) { return field.role == Role::Height; });
    }
    Table table{
        .name = name,
        .help = std::move(rows.help),
        .fields = {Field::text(key::id, "A name that no other object in the level has.").required(),
                   Field::choice(key::type, {name, std::string(builtin_prefix) + name}, "What the object is.")
                       .structural(),
                   place_field(level, key::at, "Where its centre is.").required()},
        .type = &type};
    std::ranges::move(rows.fields, std::back_inserter(table.fields));
    table.fields.push_back(
        Field::text(key::layer, "The editor hides and locks objects by layer. The game ignores it.")
            .by_default("none"));
    table.fields.push_back(Field::custom());
    return table;
}

Table object_table(const ObjectType& type, LevelKind kind) {
    return object_table(type, info_of(kind), std::string(type.name), type.describe(info_of(kind)));
}

bool has_heading(const Record& object) {
    return object.has(key::heading) && (object.is_given(key::heading) || !object.has(key::place_in_order));
}

bool can_stand(const Record& object) {
    return object.has(Trait::Stands) && object.has(key::altitude);
}

bool stands_on_ground(const Record& object) {
    return (can_stand(object) && !object.is_set(key::altitude)) ||
           (object.has(key::parked) && object.flag(key::parked));
}

const std::string* hub_id_of(const Record& object) {
    const auto hub =
        std::ranges::find(object.entries(), Role::Hub, [](const Entry& entry) { return entry.field->role; });
    return hub != object.entries().end() ? &hub->value.as<std::string>() : nullptr;
}

} // namespace orrery
