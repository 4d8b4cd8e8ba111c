#include "editor/document/member_edits.h"

#include "editor/document/values.h"
#include "formats/source/area.h"
#include "formats/source/overrides.h"
#include "formats/source/project.h"

namespace orrery::editor {
namespace {

std::optional<Member> member_named(const Record& instance, const std::string& id, const Document& document) {
    std::vector<Member> members =
        unplaced_members_of(instance, document.level()->kind, document.drawables().prefabs());
    const auto found =
        std::ranges::find(members, id, [&](const Member& member) { return id_in_prefab(member.object, instance); });
    return found != members.end() ? std::optional(std::move(*found)) : std::nullopt;
}

void set_list_or_unset(Record& record, Key<List> field, List items) {
    record.set(field, items.empty() ? Value{} : Value{std::move(items), record.position_of(field)});
}

/// Whether an override is needed to get `wanted`'s field from `inherited`'s.
bool needs_override(const Field& field, const Record& inherited, const Record& wanted) {
    const bool is_area = has_area(wanted) && std::ranges::count(area_keys, FieldKey(field.name)) > 0;
    if (!wanted.is_set(field.name)) {
        const bool has_other_area =
            is_area && std::ranges::any_of(area_keys, [&](FieldKey area) { return wanted.is_set(area); });
        return inherited.is_set(field.name) && !field.is_required && !has_other_area;
    }
    const bool has_plain_value = inherited.is_set(field.name) || (field.fallback_note.empty() && !is_area);
    return !has_plain_value || wanted.value(field.name) != inherited.value(field.name);
}

/// Gives the selected instance the value `instance`, with the overrides that turn `before` into `after`.
void override_member(Document& document, std::string_view verb, Gesture gesture, Record instance,
                     const Record& before, const Record& after) {
    const std::string id = id_in_prefab(before, instance);
    Record bare = instance;
    bare.unset(key::overrides);
    const std::optional<Member> inherited = member_named(bare, id, document);
    if (!inherited || &inherited->object.table() != &after.table()) { // The prefab has changed during a drag.
        return;
    }
    change_override(instance, id, after.table(), [&](Record& change) {
        for (const Field& field : after.table().fields) {
            if (!can_be_overridden(field) ||
                value_or_unset(before, field.name) == value_or_unset(after, field.name)) {
                continue;
            }
            if (needs_override(field, inherited->object, after)) {
                override_field(change, field, value_or_unset(after, field.name));
            } else {
                inherit_field(change, field);
            }
        }
    });
    change_selection(document, fmt::format("{} {} of", verb, id), gesture,
                     [&](ObjectKey /*key*/, Record& object) { object = instance; });
}

} // namespace

const Record* selected_instance(const Document& document) {
    const Record* const object =
        document.selection().size() == 1 ? &document.level()->objects.at(*document.selection().begin()) : nullptr;
    return object != nullptr && object->has(Trait::Members) ? object : nullptr;
}

std::optional<Member> selected_member(const Document& document) {
    const Record* const instance = document.member().empty() ? nullptr : selected_instance(document);
    return instance != nullptr ? member_named(*instance, document.member(), document) : std::nullopt;
}

const Drawable* selected_member_drawable(const Document& document) {
    const Record* const instance = document.member().empty() ? nullptr : selected_instance(document);
    if (instance == nullptr) {
        return nullptr;
    }
    const std::vector<Drawable>& drawables = document.drawables().of(*document.selection().begin());
    const auto found = std::ranges::find_if(drawables, [&](const Drawable& drawable) {
        return drawable.is_member && id_in_prefab(*drawable.object, *instance) == document.member();
    });
    return found != drawables.end() ? &*found : nullptr;
}

std::string id_in_prefab(const Record& member, const Record& instance) {
    return member.text(key::id).substr(instance.text(key::id).size() + 1);
}

const Record* override_of(const Record& instance, const std::string& id) {
    return find_by_id(instance.list(key::overrides), id);
}

void change_override(Record& instance, const std::string& id, const Table& type,
                     const std::function<void(Record&)>& change) {
    const std::vector<Table>& tables = *instance.table().field(key::overrides).member_tables;
    const auto table = std::ranges::find(tables, type.name, &Table::name);
    if (table == tables.end()) {
        return;
    }
    Record blank(*table);
    blank.set(key::id, id);
    blank.set(key::type, table->key);
    List changes = instance.list(key::overrides);
    const auto id_of_item = [](const Value& item) { return item.as<Record>().text(key::id); };
    auto item = std::ranges::find(changes, id, id_of_item);
    if (item == changes.end()) { // In the order of their ids, two branches seldom add at the same line.
        item = std::ranges::find_if(changes, [&](const Value& other) { return id_of_item(other) > id; });
        item = changes.insert(item, {blank});
    } else if (&item->as<Record>().table() != &*table) {
        item->data = blank;
    }
    change(std::get<Record>(item->data));
    if (overridden_fields(item->as<Record>()).empty()) {
        changes.erase(item);
    }
    set_list_or_unset(instance, key::overrides, std::move(changes));
}

void change_overrides(Record& object, const std::function<bool(Record&)>& change) {
    if (!object.is_set(key::overrides) || object.list(key::overrides).empty()) {
        return;
    }
    List kept;
    for (Value item : object.list(key::overrides)) {
        if (change(std::get<Record>(item.data))) {
            kept.push_back(std::move(item));
        }
    }
    set_list_or_unset(object, key::overrides, std::move(kept));
}

void override_field(Record& change, const Field& field, const Value& value) {
    inherit_field(change, field);
    change.set(field.name, value);
    if (value.is_empty()) {
        List keys = change.list(key::unset);
        keys.push_back({field.key});
        set_list_or_unset(change, key::unset, std::move(keys));
    }
}

void inherit_field(Record& change, const Field& field) {
    change.unset(field.name);
    List keys = change.list(key::unset);
    std::erase(keys, Value{field.key});
    set_list_or_unset(change, key::unset, std::move(keys));
}

void transform_override(Record& change, const Transform& transform) {
    const bool inherits_heading = change.has(key::heading) && !change.is_set(key::heading);
    transform_object(change, transform);
    transform_destinations(change, transform);
    if (inherits_heading) {
        change.unset(key::heading);
    }
}

Transform unplacing_of(const Member& member) {
    const auto& [pivot, scale, turn_deg, shift] = member.placing;
    return {.pivot = {pivot.x + shift.x, pivot.y + shift.y}, .turn_deg = -turn_deg, .shift = {-shift.x, -shift.y}};
}

void change_member(Document& document, std::string_view verb, Gesture gesture,
                   const std::function<void(Record&)>& change) {
    if (const std::optional<Member> member = selected_member(document)) {
        Record after = member->object;
        change(after);
        override_member(document, verb, gesture, *selected_instance(document), member->object, after);
    }
}

bool nudge_member(Document& document, Pair by, Gesture gesture) {
    const std::optional<Member> member = selected_member(document);
    if (member) {
        const Transform move{.shift = Transform{.turn_deg = -member->placing.turn_deg}(by)};
        change_member(document, "Move", gesture, [&](Record& object) { transform_object(object, move); });
    }
    return member.has_value();
}

bool deactivate_member(Document& document) {
    bool can_be_inactive = false;
    change_member(document, "Deactivate", no_gesture, [&](Record& member) {
        can_be_inactive = member.has(key::active);
        if (can_be_inactive) {
            member.set(key::active, false);
        }
    });
    return can_be_inactive;
}

HeldMember::HeldMember(const Document& document)
    : instance_(*selected_instance(document)),
      member_(selected_member(document).value()),
      placed_(*selected_member_drawable(document)->object) {}

void HeldMember::change(Document& document, std::string_view verb, Gesture gesture,
                        const std::function<void(Record&)>& change) const {
    const Record* const instance = selected_instance(document);
    if (instance == nullptr || instance->text(key::id) != instance_.text(key::id) ||
        &instance->table() != &instance_.table()) {
        return; // The file has been reloaded.
    }
    Record changed = placed_;
    change(changed);
    Record unplaced = changed;
    if (unplaced.has(key::altitude) && unplaced.is_set(key::altitude) && member_.object.is_set(key::altitude)) {
        const double lift_m = placed_.number(key::altitude) - member_.object.number(key::altitude);
        set_number(unplaced, key::altitude, unplaced.number(key::altitude) - lift_m);
    }
    transform_object(unplaced, unplacing_of(member_));
    Record after = member_.object;
    for (const Field& field : after.table().fields) {
        if (value_or_unset(changed, field.name) != value_or_unset(placed_, field.name)) {
            after.set(field.name, value_or_unset(unplaced, field.name));
        }
    }
    override_member(document, verb, gesture, instance_, member_.object, after);
}

} // namespace orrery::editor
