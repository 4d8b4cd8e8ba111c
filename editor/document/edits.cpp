#include "editor/document/edits.h"

#include "editor/document/drawables.h"
#include "editor/document/qt_text.h"
#include "editor/document/rule_words.h"
#include "editor/document/satellites.h"
#include "editor/document/values.h"
#include "editor/document/variable_list.h"
#include "formats/io/text.h"
#include "formats/source/area.h"
#include "formats/source/body.h"
#include "formats/source/prefab.h"
#include "formats/source/types/instance.h"

#include <QRandomGenerator>

#include <algorithm>

namespace orrery::editor {
namespace {

constexpr std::string_view suffix_letters = "23456789bcdfghjkmnpqrstvwxz";
constexpr std::size_t suffix_length = 5;

void change_objects(Document& document, const QString& label, Gesture gesture, const ObjectChange& change,
                    Selection carried = {}) {
    ObjectStates states;
    bool differs = false;
    for (const Selection* keys : {&document.selection(), &std::as_const(carried)}) {
        for (const ObjectKey key : *keys) {
            const Record& before = document.level()->objects.at(key);
            Record after = before;
            change(key, after);
            differs = differs || after != before;
            states.emplace(key, std::move(after));
        }
    }
    if (differs) {
        carried.merge(carry_satellites(document, states, is_under_way(document.history(), gesture)));
        document.history().push(new SwapObjects(document, label, std::move(states), gesture, std::move(carried)));
    }
}

QString field_label(FieldKey field, const Value& value) {
    return to_qt(fmt::format("{} {}", value.is_empty() ? "Reset" : "Set", shown_name(field.name)));
}

/// Finds `id`, or else the id of the instance whose member it names.
template <typename Ids>
auto find_owner(const Ids& ids, const std::string& id) {
    const auto found = ids.find(id);
    return found != ids.end() ? found : ids.find(instance_id_of(id));
}

bool names_changed_id(const Record& record, Referent referent, const IdChange& follow,
                      const PrefabFinder& prefabs) {
    return std::ranges::any_of(names_in(record, referent, prefabs),
                               [&](const std::string& id) { return follow(id) != id; });
}

void swap_and_follow(Document& document, const QString& label, ObjectStates states, Referent referent,
                     const IdChange& follow, const std::vector<Variable>& declared = {}) {
    const Level& level = document.level().value();
    const PrefabFinder& prefabs = document.drawables().prefabs();
    Selection unselected;
    for (const auto& [key, object] : level.objects) {
        if (!states.contains(key) && names_changed_id(object, referent, follow, prefabs)) {
            change_names(*states.emplace(key, object).first->second, referent, follow, prefabs);
            unselected.insert(key);
        }
    }
    Record settings = level.settings;
    change_names(settings, referent, follow);
    declare_variables(settings, declared);
    swap_objects_and_settings(document, label, std::move(states), std::move(unselected), std::move(settings));
}

/// The ids that are referred to, but that no object has and that are no tags.
std::set<std::string> awaited_ids(const Level& level, const std::map<std::string, std::string>& present,
                                  const PrefabFinder& prefabs) {
    const std::set<std::string> tags = tags_of(level);
    std::set<std::string> ids;
    const auto note = [&](const Record& record) {
        for (const std::string& id : names_in(record, Referent::Object, prefabs)) {
            if (find_owner(present, id) == present.end() && !tags.contains(id)) {
                ids.insert({id, instance_id_of(id)});
            }
        }
    };
    note(level.settings);
    for (const auto& [key, object] : level.objects) {
        note(object);
    }
    return ids;
}

/// A number that suits one type may be out of another's range.
Value within_range(Value value, const Field& field) {
    if (auto* number = std::get_if<double>(&value.data)) {
        *number = std::clamp(*number, field.range.least, field.range.most);
    } else if (auto* pair = std::get_if<Pair>(&value.data)) {
        *pair = {std::clamp(pair->x, field.range.least, field.range.most),
                 std::clamp(pair->y, field.range.least, field.range.most)};
    }
    return value;
}

/// What designers tune is spelled out in a new object, and the rest is left to its default.
bool is_tuned(const Field& field, const Record& object) {
    if (field.is_own || field.has_own_default || !field.fallback_note.empty() || object.has(Trait::Ground) ||
        object.has(Trait::Members)) {
        return false;
    }
    if (object.has(Trait::Body) || field.role == Role::Size) {
        return field.role == Role::Radius || field.role == Role::Size;
    }
    const Field* const first_body_row = has_body_fields(object) ? object.table().find(key::active) : nullptr;
    return field.kind == FieldKind::Number && (first_body_row == nullptr || &field < first_body_row) &&
           !(object.has(Trait::Rule) && field.name == key::heading);
}

void put_in_editable_layer(Record& object, const Layers& layers, const std::string& wanted) {
    const std::string& layer = layers.is_editable(wanted) ? wanted : layers.current;
    object.set(key::layer, text_or_unset(layer));
}

} // namespace

QString selection_label(std::string_view verb, const Document& document) {
    const Selection& selection = document.selection();
    const std::string what = selection.size() == 1 ? document.level()->objects.at(*selection.begin()).table().key
                                                   : counted(selection.size(), "object");
    return to_qt(fmt::format("{} {}", verb, what));
}

void swap_objects_and_settings(Document& document, const QString& label, ObjectStates states, Selection unselected,
                               Record settings) {
    const bool has_new_settings = settings != document.level()->settings;
    if (has_new_settings) {
        document.history().beginMacro(label);
        document.history().push(
            new SwapSettings(document, label, std::move(settings), no_gesture, !states.empty()));
    }
    if (!states.empty()) {
        document.history().push(
            new SwapObjects(document, label, std::move(states), no_gesture, std::move(unselected)));
    }
    if (has_new_settings) {
        document.history().endMacro();
    }
}

std::string_view without_random_suffix(std::string_view id) {
    const std::size_t dash = id.find_last_not_of(suffix_letters);
    const bool has_suffix =
        dash != std::string_view::npos && id[dash] == '-' && id.size() - dash - 1 == suffix_length;
    return has_suffix ? id.substr(0, dash) : id;
}

IdMaker::IdMaker(const Level& level) {
    for (const auto& [key, object] : level.objects) {
        taken_.insert(object.text(key::id));
    }
}

std::string IdMaker::make(std::string_view like) {
    const std::string_view stem = without_random_suffix(like.substr(like.rfind(member_mark) + 1));
    for (;;) {
        std::string id = std::string(stem) + '-';
        for (std::size_t count = 0; count < suffix_length; ++count) {
            id += suffix_letters[QRandomGenerator::global()->bounded(static_cast<quint32>(suffix_letters.size()))];
        }
        if (taken_.insert(id).second) {
            return id;
        }
    }
}

void place(Record& object, Pair at) {
    set_pair(object, key::at, at);
}

Record blank_object(const Table& type) {
    Record object(type);
    object.set(key::type, type.key);
    for (const Field& field : type.fields) {
        if (is_tuned(field, object) ||
            (field.is_own && field.is_required && field.fallback != Value{std::string()})) {
            object.set(field.name, field.fallback);
        }
    }
    return object;
}

Record new_object(const Document& document, Record object, Pair at) {
    const Level& level = document.level().value();
    const std::string type = object.table().key;
    object.set(key::id, IdMaker(level).make(object.has(Trait::Members) ? object.text(key::prefab) : type));
    put_in_editable_layer(object, document.layers(), document.layers().current);
    place(object, at);
    return object;
}

void add_object(Document& document, Record object, Pair at) {
    const QString label = to_qt("Place " + object.table().key);
    ObjectStates states{{document.level().value().first_free_key, new_object(document, std::move(object), at)}};
    document.history().push(new SwapObjects(document, label, std::move(states), no_gesture));
}

std::size_t add_copies(Document& document, std::vector<Record> objects, std::string_view verb) {
    const Level& level = document.level().value();
    std::map<std::string, std::string> ids;
    for (const auto& [key, object] : level.objects) {
        ids.emplace(object.text(key::id), object.text(key::id));
    }
    bool has_start = !level.all(Trait::Craft).empty();
    std::erase_if(objects,
                  [&](const Record& copy) { return copy.has(Trait::Craft) && std::exchange(has_start, true); });
    if (objects.empty() || level.objects.size() + objects.size() > limits::objects) {
        return 0;
    }

    IdMaker maker(level);
    std::set<std::string> awaited = awaited_ids(level, ids, document.drawables().prefabs());
    for (Record& object : objects) {
        const std::string old_id = object.text(key::id);
        const bool keeps_id = !old_id.empty() && awaited.erase(old_id) > 0;
        object.set(key::id,
                   {ids[old_id] = keeps_id ? old_id : maker.make(old_id.empty() ? object.table().key : old_id)});
    }
    const IdChange follow = [&ids](const std::string& id) {
        const auto owner = find_owner(ids, id);
        return owner != ids.end() ? renamed_id(id, owner->first, owner->second) : id;
    };
    ObjectStates states;
    for (Record& object : objects) {
        if (object.is_set(key::planet) && find_owner(ids, object.text(key::planet)) == ids.end()) {
            object.unset(key::planet);
        }
        change_names(object, Referent::Object, follow, document.drawables().prefabs());
        put_in_editable_layer(object, document.layers(),
                              object.is_set(key::layer) ? object.text(key::layer) : document.layers().current);
        states.emplace(level.first_free_key + states.size(), std::move(object));
    }
    const QString label = to_qt(fmt::format("{} {}", verb, counted(states.size(), "object")));
    document.history().push(new SwapObjects(document, label, std::move(states), no_gesture));
    return objects.size();
}

void replace_objects(Document& document, const QString& label, ObjectStates states, const IdChange& follow,
                     const std::vector<Variable>& declared) {
    swap_and_follow(document, label, std::move(states), Referent::Object, follow, declared);
}

void change_level_ids(Document& document, const QString& label, Referent referent, const IdChange& change) {
    swap_and_follow(document, label, {}, referent, change);
}

bool rename_object(Document& document, ObjectKey key, const std::string& id) {
    if (const std::optional<ObjectKey> holder = document.level()->key_of(id)) {
        return holder == key;
    }
    Record object = document.level()->objects.at(key);
    const std::string old_id = object.text(key::id);
    const IdChange follow = [&, has_members = object.has(Trait::Members)](const std::string& named) {
        return has_members || named == old_id ? renamed_id(named, old_id, id) : named;
    };
    object.set(key::id, id);
    change_names(object, Referent::Object, follow, document.drawables().prefabs());
    replace_objects(document, to_qt("Rename " + object.table().key), {{key, object}}, follow);
    return true;
}

std::vector<Record> selected_objects(const Document& document) {
    std::vector<Record> objects;
    for (const ObjectKey key : document.selection()) {
        objects.push_back(document.level()->objects.at(key));
    }
    return objects;
}

void select_all(Document& document) {
    Selection all;
    for (const auto& [key, object] : document.level()->objects) {
        if (document.layers().is_editable(object.text(key::layer))) {
            all.insert(all.end(), key);
        }
    }
    document.select(std::move(all));
}

void change_selection(Document& document, std::string_view verb, Gesture gesture, const ObjectChange& change,
                      Selection carried) {
    change_objects(document, selection_label(verb, document), gesture, change, std::move(carried));
}

void move_selection(Document& document, Pair by, Gesture gesture) {
    change_selection(document, "Move", gesture,
                     [by](ObjectKey /*key*/, Record& object) { transform_object(object, {.shift = by}); });
}

void merge_layer(Document& document, const std::string& from, const std::string& to) {
    ObjectStates states;
    Selection unselected;
    for (const auto& [key, object] : document.level()->objects) {
        if (object.text(key::layer) == from && from != to) {
            states.emplace(key, object).first->second->set(key::layer, text_or_unset(to));
            unselected.insert(key);
        }
    }
    if (!states.empty()) {
        document.history().push(new SwapObjects(document, QObject::tr("Change Layer"), std::move(states),
                                                no_gesture, std::move(unselected)));
    }
}

void set_field(Document& document, FieldKey field, const Value& value, Gesture gesture) {
    if (document.selection().empty()) {
        set_setting(document, field, value, gesture);
        return;
    }
    change_objects(document, field_label(field, value), gesture,
                   [&](ObjectKey /*key*/, Record& object) { set_object_field(object, field, value); });
}

void set_object_field(Record& object, FieldKey field, const Value& value) {
    const bool is_of_other_area = has_area(object) && std::ranges::count(area_keys, field) > 0 &&
                                  field != area_keys.at(static_cast<std::size_t>(area_kind_of(object)));
    if (!is_of_other_area || object.is_set(field)) {
        object.set(field,
                   within_range(with_unchanged_half(value, object.value(field)), object.table().field(field)));
    }
}

void set_setting(Document& document, FieldKey field, const Value& value, Gesture gesture) {
    Record settings = document.level()->settings;
    settings.set(field, value);
    if (const Record& old = document.level()->settings;
        field == key::size && document.level_id().empty() && origin_of(settings) != origin_of(old)) {
        settings.set(key::origin, origin_of(old)); // Or the members of every instance would move.
    }
    if (settings != document.level()->settings) {
        document.history().push(
            new SwapSettings(document, field_label(field, value), std::move(settings), gesture));
    }
}

void replace_text(Document& document, std::string text, Gesture gesture) {
    if (text != document.text()) {
        document.history().push(
            new SwapContent(document, QObject::tr("Edit Text"), document.parse(std::move(text)), gesture));
    }
}

} // namespace orrery::editor
