#include "editor/document/parameter_edits.h"

#include "editor/document/member_edits.h"
#include "editor/document/member_names.h"
#include "editor/document/project_edits.h"
#include "formats/source/types/instance.h"

namespace orrery::editor {
namespace {

const std::string& declared_name(const Value& parameter) {
    return parameter.as<Record>().text(key::name);
}

std::optional<Parameter> parameter_named(const Document& document, const std::string& name) {
    Diagnostics reported_by_the_checker;
    for (Parameter& parameter :
         parameters_of(*document.level(), document.drawables().prefabs(), Reporter(reported_by_the_checker, ""))) {
        if (parameter.field.key == name) {
            return std::move(parameter);
        }
    }
    return std::nullopt;
}

void change_parameters(Record& settings, const std::function<void(List&)>& change) {
    Value parameters = settings.value(key::parameters);
    change(std::get<List>(parameters.data));
    if (parameters != settings.value(key::parameters)) {
        settings.set(key::parameters, parameters.as<List>().empty() ? Value{} : parameters);
    }
}

void swap_settings(Document& document, const QString& label, Record settings) {
    if (settings != document.level()->settings) {
        document.history().push(new SwapSettings(document, label, std::move(settings), no_gesture, true));
    }
}

/// A change to one parameter, and to the instances that give it a value.
struct ParameterChange {
    QString label;
    std::string name;
    std::function<void(List&)> of_parameters;
    std::function<void(Record&)> of_instance;
};

bool change_parameter(Workspace& workspace, Document& document, const ParameterChange& change,
                      Diagnostics& problems) {
    Rewrite rewrite{.mentions = {change.name}};
    rewrite.of_level = [=, prefab = workspace.prefab_id_of(document.path())](const std::string& /*path*/,
                                                                             Level& level) {
        change_instances(level, prefab, change.of_instance);
    };
    if (!reaches_files(workspace, rewrite)) {
        Record settings = document.level()->settings;
        change_parameters(settings, change.of_parameters);
        swap_settings(document, change.label, std::move(settings));
        return true;
    }
    rewrite.of_level = [=, own_path = document.path(), of_other = rewrite.of_level](const std::string& path,
                                                                                    Level& level) {
        if (path == own_path) {
            change_parameters(level.settings, change.of_parameters);
        } else {
            of_other(path, level);
        }
    };
    return workspace.history().apply({change.label, std::move(rewrite)}, problems);
}

/// Reads a level only if its text has one of `keys`. `change` also gets the name in code of the field's type.
std::string with_level_changed(const Workspace& workspace, const std::string& text, const OwnField& field,
                               std::initializer_list<FieldKey> keys,
                               const std::function<void(Level&, const std::string& type)>& change) {
    if (std::ranges::none_of(keys, [&](FieldKey key) { return text.find(key.name) != std::string::npos; })) {
        return text;
    }
    const LevelText source(text, Schema::of(workspace.project().settings));
    const Table* const type =
        source.level() ? source.level()->schema->find_declared(source.level()->kind, field.type) : nullptr;
    if (type == nullptr) {
        return text;
    }
    Level level = *source.level();
    change(level, type->name);
    return source.rewrite(level);
}

void replace_word(Record& record, FieldKey field, const std::string& from, const std::string& to) {
    if (!record.is_set(field)) {
        return;
    }
    Value value = record.value(field);
    auto* const list = std::get_if<List>(&value.data);
    for (Value& word : list != nullptr ? std::span(*list) : std::span(&value, 1)) {
        if (word == Value{from}) {
            word.data = to;
        }
    }
    record.set(field, std::move(value));
}

} // namespace

Table parameter_table_for(const Record& instance, const Document& document) {
    const PrefabFinder& prefabs = document.drawables().prefabs();
    const std::vector<Parameter> parameters = parameters_for(instance, prefabs);
    Record bare = instance;
    bare.unset(key::arguments);
    bare.unset(key::overrides);
    const std::vector<Member> members =
        parameters.empty() ? std::vector<Member>() : unplaced_members_of(bare, document.level()->kind, prefabs);
    Table table;
    for (const auto& [field, targets] : parameters) {
        Field& row = table.fields.emplace_back(field);
        for (const Member& member : members) {
            if (id_in_prefab(member.object, instance) == targets.front().member &&
                member.object.is_set(targets.front().field->name)) {
                row.fallback = member.object.value(targets.front().field->name);
                row.fallback_note.clear();
            }
        }
    }
    return table;
}

Record arguments_as_record(const Record& instance, const Table& parameters, const PrefabFinder& prefabs) {
    Diagnostics reported_by_the_checker;
    const std::vector<Parameter> declared = parameters_for(instance, prefabs);
    const List values = arguments_of(instance, declared, Reporter(reported_by_the_checker, ""));
    Record arguments(parameters);
    for (std::size_t index = 0; index < values.size(); ++index) {
        arguments.set(declared[index].field.name, values[index]);
    }
    return arguments;
}

void turn_into_overrides(Record& instance, const Parameter& parameter) {
    Diagnostics of_other_arguments;
    const Value value = arguments_of(instance, {&parameter, 1}, Reporter(of_other_arguments, "")).front();
    if (value.is_empty()) {
        return;
    }
    for (const Parameter::Target& target : parameter.targets) {
        change_override(instance, target.member, *target.table, [&](Record& change) {
            const Field* const field = change.table().find(target.field->name);
            if (field != nullptr && std::ranges::count(overridden_fields(change), field) == 0) {
                override_field(change, *field, value);
            }
        });
    }
    remove_argument(instance, parameter.field.key);
}

void change_instances(Level& level, const std::string& prefab, const std::function<void(Record&)>& change) {
    for (auto& [key, object] : level.objects) {
        if (object.has(Trait::Members) && object.text(key::prefab) == prefab) {
            change(object);
        }
    }
}

bool expose_field(Document& document, const Field& field, const std::string& name, Diagnostics& problems) {
    const Reporter report(problems, document.path());
    if (const std::string why_not = why_no_parameter_name(name); !why_not.empty()) {
        report.error("{}", why_not);
        return false;
    }
    if (const std::optional<Parameter> known = parameter_named(document, name);
        known && !hold_the_same_kind(known->field, field)) {
        report.error("the parameter “{}” holds another kind of value; choose another name", name);
        return false;
    }
    Record settings = document.level()->settings;
    const Table& table = *settings.table().field(key::parameters).table;
    const std::optional<Member> member = selected_member(document);
    change_parameters(settings, [&](List& parameters) {
        auto item = std::ranges::find(parameters, name, declared_name);
        if (item == parameters.end()) {
            item = parameters.insert(item, {Record(table)});
            std::get<Record>(item->data).set(key::name, name);
        }
        change_list(std::get<Record>(item->data), key::sets, [&](List& targets) {
            for (const Record& object : member ? std::vector{member->object} : selected_objects(document)) {
                Record target(*table.field(key::sets).table);
                target.set(key::object, object.text(key::id));
                target.set(key::field, object.table().field(field.name).key);
                if (std::ranges::count(targets, Value{target}) == 0) {
                    targets.push_back({std::move(target)});
                }
            }
        });
    });
    swap_settings(document, QObject::tr("Expose Field"), std::move(settings));
    return true;
}

bool rename_parameter(Workspace& workspace, Document& document, const std::string& from, const std::string& to,
                      Diagnostics& problems) {
    std::string why_not = why_no_parameter_name(to);
    if (std::ranges::count(document.level()->settings.list(key::parameters), to, declared_name) > 0) {
        why_not = fmt::format("there is a parameter “{}” already", to);
    }
    if (!why_not.empty()) {
        Reporter(problems, document.path()).error("{}", why_not);
        return false;
    }
    const auto rename_it = [=](List& parameters) {
        for (Value& item : parameters) {
            replace_word(std::get<Record>(item.data), key::name, from, to);
        }
    };
    return change_parameter(workspace, document,
                            {QObject::tr("Rename Parameter"), from, rename_it,
                             [=](Record& instance) { rename_argument(instance, from, to); }},
                            problems);
}

bool remove_parameter(Workspace& workspace, Document& document, const std::string& name, Diagnostics& problems) {
    const auto remove_it = [=](List& parameters) {
        std::erase_if(parameters, [&](const Value& item) { return declared_name(item) == name; });
    };
    const auto keep_value = [parameter = parameter_named(document, name)](Record& instance) {
        if (parameter) {
            turn_into_overrides(instance, *parameter);
        }
    };
    return change_parameter(workspace, document, {QObject::tr("Remove Parameter"), name, remove_it, keep_value},
                            problems);
}

std::vector<std::string> drop_parameter_targets(Record& settings,
                                                const std::function<bool(const std::string&)>& is_gone) {
    std::vector<std::string> emptied;
    if (!settings.is_set(key::parameters)) {
        return emptied;
    }
    change_parameters(settings, [&](List& parameters) {
        for (Value& item : parameters) {
            Value targets = item.as<Record>().value(key::sets);
            const auto dropped = std::erase_if(std::get<List>(targets.data), [&](const Value& target) {
                return is_gone(target.as<Record>().text(key::object));
            });
            if (dropped > 0 && targets.as<List>().empty()) {
                emptied.push_back(declared_name(item));
            } else if (dropped > 0) {
                std::get<Record>(item.data).set(key::sets, std::move(targets));
            }
        }
        std::erase_if(parameters,
                      [&](const Value& item) { return std::ranges::count(emptied, declared_name(item)) > 0; });
    });
    return emptied;
}

std::string with_field_mentions_renamed(Workspace& workspace, const std::string& text, const OwnField& field,
                                        const std::string& to) {
    const auto follow = [&](Level& level, const std::string& type) {
        for (auto& [key, object] : level.objects) {
            change_overrides(object, [&](Record& change) {
                if (change.table().name == type) {
                    replace_word(change, key::unset, field.key, to);
                }
                return true;
            });
        }
        const auto follow_in_targets = [&](List& targets) {
            for (Value& item : targets) {
                auto& target = std::get<Record>(item.data);
                const Record* const member = find_member(level, target.text(key::object), workspace.prefabs());
                if (member != nullptr && member->table().name == type) {
                    replace_word(target, key::field, field.key, to);
                }
            }
        };
        change_parameters(level.settings, [&](List& parameters) {
            for (Value& item : parameters) {
                change_list(std::get<Record>(item.data), key::sets, follow_in_targets);
            }
        });
    };
    return with_level_changed(workspace, text, field, {key::parameters, key::unset}, follow);
}

std::string with_argument_choice_renamed(Workspace& workspace, const std::string& text, const OwnField& field,
                                         const std::string& from, const std::string& to) {
    return with_level_changed(workspace, text, field, {key::arguments}, [&](Level& level, const std::string& type) {
        for (auto& [key, object] : level.objects) {
            change_arguments(object, workspace.prefabs(), [&](Record& argument) {
                if (argument.table().name == type) {
                    replace_word(argument, std::string(own_prefix) + field.key, from, to);
                }
            });
        }
    });
}

} // namespace orrery::editor
