#include "pipeline/level/object_layout.h"

#include "formats/base/checksum.h"
#include "formats/source/types/scatter.h"
#include "formats/source/types/terrain.h"

#include <fmt/ranges.h>

namespace orrery {
namespace {

/// The rest is in `OrreryPlaced`, or has been applied by the bake, or is only for people.
bool is_laid_out(const Field& field, bool is_object) {
    const bool is_applied = field.role == Role::Overrides || field.name == key::edits || field.name == key::painted;
    const bool is_placing = is_object && (field.name == key::id || field.name == key::at || field.is_structural);
    return field.kind != FieldKind::Custom && field.kind != FieldKind::Objects && !is_applied && !is_placing;
}

template <typename Item>
void add_once(std::vector<Item>& items, const Item& item) {
    if (std::ranges::find(items, item) == items.end()) {
        items.push_back(item);
    }
}

void add_table(ObjectLayout& layout, const Table& table);

void add_inner_tables(ObjectLayout::Member& member, const Field& field) {
    member.inner = member.inner ? member.inner : std::make_shared<ObjectLayout>();
    for (const Table* variant : field.variants) {
        add_once(member.inner->variants, variant->fields.front().key);
        add_table(*member.inner, *variant);
    }
    if (field.variants.empty()) {
        add_table(*member.inner, *field.table);
    }
}

void add_table(ObjectLayout& layout, const Table& table) {
    layout.tables.push_back(&table);
    for (const Field& field : table.fields) {
        if (!is_laid_out(field, layout.is_object)) {
            continue;
        }
        const auto same = std::ranges::find_if(layout.members, [&field](const ObjectLayout::Member& other) {
            const Field& first = *other.fields.front();
            return first.key == field.key && first.kind == field.kind && first.is_list == field.is_list;
        });
        ObjectLayout::Member& member = same != layout.members.end() ? *same : layout.members.emplace_back();
        member.fields.push_back(&field);
        if (field.kind == FieldKind::Choice) {
            std::ranges::for_each(field.choices,
                                  [&](const std::string& choice) { add_once(member.choices, choice); });
        } else if (field.kind == FieldKind::Record) {
            add_inner_tables(member, field);
        }
    }
}

} // namespace

std::uint32_t ObjectLayout::key() const {
    std::string text = fmt::format("{} {}", name, fmt::join(variants, " "));
    for (const Member& member : members) {
        const Field& field = *member.fields.front();
        text += fmt::format("\n{} {} {} {} {}", field.key, static_cast<int>(field.kind), field.is_list,
                            fmt::join(member.choices, " "), member.inner ? member.inner->key() : 0);
    }
    return name_hash(text);
}

std::vector<ObjectLayout> object_layouts(const Schema& schema) {
    std::vector<ObjectLayout> layouts{{.name = "settings", .is_object = true}};
    for (const LevelKind kind : {LevelKind::Orbit, LevelKind::Surface}) {
        add_table(layouts.front(), schema.level_table(kind));
        for (const Table& table : schema.object_tables(kind)) {
            const auto same = std::ranges::find(layouts.begin() + 1, layouts.end(), table.key, &ObjectLayout::name);
            add_table(same != layouts.end() ? *same : layouts.emplace_back(ObjectLayout{table.key, true}), table);
        }
    }
    return layouts;
}

} // namespace orrery
