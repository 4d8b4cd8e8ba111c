#include "editor/document/differences.h"

#include "editor/document/member_edits.h"
#include "editor/document/parameter_edits.h"
#include "editor/document/rule_words.h"
#include "editor/document/values.h"
#include "formats/source/area.h"
#include "formats/source/types/instance.h"
#include "formats/source/yaml_format.h"

namespace orrery::editor {
namespace {

/// What a record has for a field, in brief.
std::string described(const Record& record, FieldKey name) {
    if (!record.has(name)) { // The prefab has yet to follow the project's types.
        return "missing";
    }
    const Field& field = record.table().field(name);
    const Value& value = record.value(name);
    if (!record.is_set(name) && !field.fallback_note.empty()) {
        return field.fallback_note;
    }
    const auto* const text = std::get_if<std::string>(&value.data);
    const std::string words = text != nullptr ? *text : format_value(value);
    return words.empty() || words == "[]" || value.is_empty() ? "none" : words;
}

void remove_differences(Record& instance, std::span<const Difference> differences) {
    for (const Difference& difference : differences) {
        if (difference.member.empty()) {
            remove_argument(instance, difference.key);
            continue;
        }
        change_overrides(instance, [&](Record& change) {
            const Field* const field = change.table().find_by_key(difference.key);
            if (change.text(key::id) != difference.member || field == nullptr) {
                return true;
            }
            inherit_field(change, *field);
            return !overridden_fields(change).empty();
        });
    }
}

/// The instance with only those differences, and all of them as overrides.
Record with_only(const Record& instance, std::span<const Difference> wanted, const Document& document) {
    std::vector<Difference> others = differences_of(document);
    std::erase_if(others, [&](const Difference& other) {
        return std::ranges::any_of(
            wanted, [&](const Difference& each) { return each.member == other.member && each.key == other.key; });
    });
    Record part = instance;
    remove_differences(part, others);
    for (const Parameter& parameter : parameters_for(instance, document.drawables().prefabs())) {
        turn_into_overrides(part, parameter);
    }
    return part;
}

/// Reports what would keep the prefab from taking an override of `instance`, less the differences that it takes.
void check_applicable(const Record& change, const Record& instance, const Document& document,
                      const Reporter& report) {
    const PrefabFinder& prefabs = document.drawables().prefabs();
    const std::string& id = change.text(key::id);
    const Record* const member = find_member(*prefabs(instance.text(key::prefab)), id, prefabs);
    if (member == nullptr || !is_for_type_of(change, *member)) {
        report.error("the prefab has no {} “{}”; revert that override", change.table().key, id);
    }
    for_each_reference(change, [&](const Record& /*holder*/, const Field& field, const Value& link) {
        const auto& name = link.as<std::string>();
        if (!refers_to(field, Referent::Object) || name.empty() ||
            name.starts_with(instance.text(key::id) + member_mark)) {
            return;
        }
        const Drawable* const named = document.drawables().find(name);
        if (field.role != Role::Group || (named != nullptr && !named->object->has(Trait::Craft))) {
            report.error("the {} of “{}” is “{}”, which is not in the prefab", field.key, id, name);
        }
    });
    const std::vector<std::string> given = argument_names_of(instance);
    for (const Parameter& parameter : parameters_for(instance, prefabs)) {
        for (const Parameter::Target& target : parameter.targets) {
            if (target.member == id && std::ranges::count(given, parameter.field.key) > 0 &&
                std::ranges::count(overridden_fields(change), target.field->name, &Field::name) > 0) {
                report.error("this instance's “{}” would hide the new {} of “{}”; revert that first",
                             parameter.field.key, target.field->key, id);
            }
        }
    }
}

void add_to_override(Record& existing, const Record& change) {
    const auto is_area = [](const Field& field) { return std::ranges::count(area_keys, FieldKey(field.name)) > 0; };
    for (const Field* field : overridden_fields(change)) {
        for (const Field& other : existing.table().fields) {
            if (is_area(*field) && is_area(other) && change.is_set(field->name) && existing.has(key::points)) {
                inherit_field(existing, other);
            }
        }
        if (existing.has(field->name)) {
            override_field(existing, *field, value_or_unset(change, field->name));
        }
    }
}

void take_override(Level& prefab, const Record& change) {
    const std::string& id = change.text(key::id);
    for (auto& [key, object] : prefab.objects) {
        const std::string prefix = object.text(key::id) + member_mark;
        if (object.text(key::id) == id && is_for_type_of(change, object)) {
            apply_override(object, change);
        } else if (object.has(Trait::Members) && id.starts_with(prefix)) {
            change_override(object, id.substr(prefix.size()), change.table(),
                            [&](Record& existing) { add_to_override(existing, change); });
        }
    }
}

} // namespace

std::vector<Difference> differences_of(const Document& document) {
    const Record& instance = *selected_instance(document);
    std::vector<Difference> differences;
    const Table parameters = parameter_table_for(instance, document);
    const Record arguments = arguments_as_record(instance, parameters, document.drawables().prefabs());
    for (const std::string& name : argument_names_of(instance)) {
        const Field* const field = parameters.find_by_key(name);
        const bool is_read = field != nullptr && arguments.is_set(field->name);
        differences.push_back({"", name, field != nullptr ? described(Record(parameters), field->name) : "missing",
                               is_read ? described(arguments, field->name) : "?"});
    }
    Record bare = instance;
    bare.unset(key::overrides);
    const std::vector<Member> members =
        instance.is_set(key::overrides)
            ? unplaced_members_of(bare, document.level()->kind, document.drawables().prefabs())
            : std::vector<Member>();
    for (const Value& item : instance.list(key::overrides)) {
        const auto& change = item.as<Record>();
        const auto member = std::ranges::find_if(members, [&](const Member& each) {
            return id_in_prefab(each.object, instance) == change.text(key::id) &&
                   is_for_type_of(change, each.object);
        });
        for (const Field* field : overridden_fields(change)) {
            differences.push_back({change.text(key::id), field->key,
                                   member != members.end() ? described(member->object, field->name) : "missing",
                                   described(change, field->name)});
        }
    }
    return differences;
}

void revert(Document& document, std::span<const Difference> differences) {
    change_selection(
        document, differences.size() == 1 ? fmt::format("Revert {} of", differences.front().key) : "Revert",
        no_gesture, [&](ObjectKey /*key*/, Record& instance) { remove_differences(instance, differences); });
}

bool apply_to_prefab(Workspace& workspace, Document& document, std::span<const Difference> differences,
                     Diagnostics& problems) {
    const Record instance = *selected_instance(document);
    const Reporter report(problems, document.path());
    const std::string& prefab = instance.text(key::prefab);
    if (workspace.prefab(prefab) == nullptr) {
        report.error("the prefab “{}” is missing, or cannot be read", prefab);
        return false;
    }
    const Record part = with_only(instance, differences, document);
    for (const std::string& name : argument_names_of(part)) {
        report.error("the prefab cannot take the value of “{}”; see Problems", name);
    }
    Record rest = instance;
    remove_differences(rest, differences);
    const std::string prefix = instance.text(key::id) + member_mark;
    std::vector<Record> changes;
    for (const Value& item : part.list(key::overrides)) {
        check_applicable(item.as<Record>(), rest, document, report);
        change_names(changes.emplace_back(item.as<Record>()), Referent::Object,
                     [&](const std::string& id) { return id.starts_with(prefix) ? id.substr(prefix.size()) : id; });
    }
    if (has_errors(problems)) {
        return false;
    }

    const std::string prefab_path = workspace.project().catalogue.prefabs.at(prefab);
    Rewrite rewrite{.paths = {document.path(), prefab_path}};
    rewrite.of_level = [=, own_path = document.path(),
                        applied = std::vector(differences.begin(), differences.end())](const std::string& path,
                                                                                       Level& level) {
        if (path == prefab_path) {
            std::ranges::for_each(changes, [&](const Record& change) { take_override(level, change); });
        } else if (const auto key = path == own_path ? level.key_of(instance.text(key::id)) : std::nullopt) {
            remove_differences(level.objects.at(*key), applied);
        }
    };
    return workspace.history().apply({QObject::tr("Apply to Prefab"), std::move(rewrite)}, problems);
}

} // namespace orrery::editor
