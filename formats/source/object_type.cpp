#include "formats/source/object_type.h"

#include "formats/source/names.h"

#include <algorithm>

namespace orrery {
namespace {

Appearance own_object_look(const Record& object, const ObjectContext& /*context*/) {
    const double size = 2 * object.number(key::radius);
    const bool hides_its_types_model = object.is_set(key::sprite) && !object.is_set(key::model);
    return hides_its_types_model ? Appearance{object.text(key::sprite), "", size}
                                 : first_named({&object}, builtin::ring, size);
}

/// All the types that a project declares share this description.
constexpr ObjectType own_type{.traits = {Trait::Stands}, .look = own_object_look};

Table table_of(const ObjectType& type, const LevelKindInfo& level, const std::string& name, TypeFields rows) {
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

} // namespace

Table object_table(const ObjectType& type, LevelKind kind) {
    return table_of(type, info_of(kind), std::string(type.name), type.describe(info_of(kind)));
}

Table own_object_table(LevelKind kind, const Record& declared) {
    const LevelKindInfo& level = info_of(kind);
    const double radius = declared.number(key::radius) * level.units_per_px;
    Table table = table_of(own_type, level, declared.text(key::id),
                           {declared.text(key::help),
                            {
                                altitude_field().by_default("on the ground"),
                                length_field(level, key::radius, {1, 16'384}, radius, "Half of its size.")
                                    .as(Role::Radius)
                                    .by_default("its type's"),
                                heading_field(),
                                sprite_field("its type's").with_fallback(declared.text(key::sprite)),
                                model_field().with_fallback(declared.text(key::model)),
                            }});
    std::ranges::find(table.fields, key::type.name, &Field::name)->choices = {table.key};
    table.name.insert(0, own_prefix);
    table.is_own = true;
    return table;
}

bool can_stand(const Record& object) {
    return object.has(Trait::Stands) && object.has(key::altitude);
}

bool stands_on_ground(const Record& object) {
    return can_stand(object) && !object.is_set(key::altitude);
}

const std::string* hub_id_of(const Record& object) {
    const auto hub =
        std::ranges::find(object.entries(), Role::Hub, [](const Entry& entry) { return entry.field->role; });
    return hub != object.entries().end() ? &hub->value.as<std::string>() : nullptr;
}

} // namespace orrery
