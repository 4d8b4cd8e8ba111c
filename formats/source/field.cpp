#include "formats/source/field.h"

#include "formats/io/text.h"

#include <algorithm>
#include <stdexcept>

namespace orrery {

Field Field::flag(Key<bool> name, std::string help, bool fallback) {
    return {
        .name = std::string(name.name), .kind = FieldKind::Flag, .help = std::move(help), .fallback = {fallback}};
}

Field Field::integer(Key<int> name, std::string unit, Range range, int fallback, std::string help) {
    Field field = number(name.name, std::move(unit), range, fallback, std::move(help));
    field.kind = FieldKind::Integer;
    return field;
}

Field Field::number(Key<double> name, std::string unit, Range range, double fallback, std::string help) {
    return {.name = std::string(name.name),
            .kind = FieldKind::Number,
            .help = std::move(help),
            .unit = std::move(unit),
            .range = range,
            .fallback = {fallback}};
}

Field Field::pair(Key<Pair> name, std::array<std::string, 2> halves, std::string unit, Range range, Pair fallback,
                  std::string help) {
    Field field = number(name.name, std::move(unit), range, 0, std::move(help));
    field.kind = FieldKind::Pair;
    field.fallback = {fallback};
    field.halves = std::move(halves);
    return field;
}

Field Field::text(FieldKey name, std::string help) {
    return {.name = std::string(name.name),
            .kind = FieldKind::Text,
            .help = std::move(help),
            .fallback = {std::string()}};
}

Field Field::choice(FieldKey name, std::vector<std::string> choices, std::string help) {
    Field field = text(name, std::move(help));
    field.kind = FieldKind::Choice;
    field.fallback = {choices.front()};
    field.choices = std::move(choices);
    return field;
}

Field Field::reference(FieldKey name, Referent referent, std::string fallback, std::string help) {
    Field field = text(name, std::move(help));
    field.kind = FieldKind::Reference;
    field.fallback = {std::move(fallback)};
    field.referent = referent;
    return field;
}

Field Field::record(FieldKey name, const Table& table, std::string help) {
    return {.name = std::string(name.name),
            .kind = FieldKind::Record,
            .help = std::move(help),
            .fallback = {Record(table)},
            .table = &table};
}

Field Field::one_of(FieldKey name, std::span<const Table> tables, std::string help) {
    Field field = record(name, tables.front(), std::move(help));
    std::ranges::transform(tables, std::back_inserter(field.variants), [](const Table& table) { return &table; });
    return field;
}

Field Field::expression(FieldKey name, std::string help) {
    return text(name, std::move(help)).as(Role::Expression);
}

Field Field::custom() {
    return {.name = std::string(key::custom.name),
            .kind = FieldKind::Custom,
            .help = "Your own data, of any shape. Orrery keeps it and never reads it."};
}

Field Field::required() && {
    is_required = true;
    return std::move(*this);
}

Field Field::structural() && {
    is_structural = true;
    return std::move(*this).required();
}

Field Field::as(Role its_role) && {
    role = its_role;
    return std::move(*this);
}

Field Field::linking_to(const ObjectType& type) && {
    linked_type = &type;
    return std::move(*this);
}

Field Field::prose() && {
    is_prose = true;
    return std::move(*this);
}

Field Field::shown() && {
    is_shown = true;
    return std::move(*this);
}

Field Field::list(List fallback_items) && {
    is_list = true;
    fallback = {std::move(fallback_items)};
    return std::move(*this);
}

Field Field::with_fallback(std::string text) && {
    fallback = {std::move(text)};
    return std::move(*this);
}

Field Field::by_default(std::string note) && {
    fallback_note = std::move(note);
    return std::move(*this);
}

const Field* Table::find(FieldKey field) const {
    const auto found = std::ranges::find(fields, field.name, &Field::name);
    return found != fields.end() ? &*found : nullptr;
}

const Field* Table::find(Role role) const {
    const auto found = std::ranges::find(fields, role, &Field::role);
    return found != fields.end() ? &*found : nullptr;
}

const Field* Table::find_by_key(std::string_view field_key) const {
    const auto found = std::ranges::find(fields, field_key, &Field::key);
    return found != fields.end() ? &*found : nullptr;
}

const Field& Table::field(FieldKey wanted) const {
    const Field* found = find(wanted);
    if (found == nullptr) {
        throw std::logic_error(fmt::format("the table '{}' has no field '{}'", name, wanted.name));
    }
    return *found;
}

std::size_t index_of_choice(const Record& record, Key<std::string> choice) {
    const std::vector<std::string>& choices = record.table().field(choice).choices;
    return static_cast<std::size_t>(std::ranges::find(choices, record.text(choice)) - choices.begin());
}

std::string describe_range(const Field& field) {
    return fmt::format("{} to {}{}{}", format_number(field.range.least), format_number(field.range.most),
                       field.unit.empty() ? "" : " ", field.unit);
}

Referent referent_named(std::string_view noun) {
    auto referent = Referent::Sprite;
    while (referent != Referent::Object && noun_for(referent) != noun) {
        referent = static_cast<Referent>(static_cast<int>(referent) + 1);
    }
    return referent;
}

std::string_view noun_for(Referent referent) {
    switch (referent) {
    case Referent::Sprite:
        return "sprite";
    case Referent::Model:
        return "model";
    case Referent::Sound:
        return "sound";
    case Referent::Track:
        return "track";
    case Referent::Font:
        return "font";
    case Referent::Heightmap:
        return "heightmap";
    case Referent::Texture:
        return "texture";
    case Referent::Photo:
        return "photo";
    case Referent::Prefab:
        return "prefab";
    case Referent::Level:
        return "level";
    case Referent::SurfaceLevel:
        return "surface level";
    case Referent::Part:
        return "part";
    case Referent::Object:
        return "object";
    case Referent::EnemyKind:
        return "enemy kind";
    }
    return {};
}

} // namespace orrery
