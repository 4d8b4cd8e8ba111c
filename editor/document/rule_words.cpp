#include "editor/document/rule_words.h"

#include "editor/document/values.h"
#include "editor/document/variable_list.h"
#include "formats/pack/words.h"
#include "formats/source/own_game.h"
#include "formats/source/parameters.h"
#include "formats/source/types/spawner.h"
#include "formats/source/types/trigger.h"
#include "pipeline/level/shown_data.h"

namespace orrery::editor {
namespace {

/// The braces of a level's name, a story or a built-in word hold no expressions.
bool may_hold_rule_words(const Record& record, const Field& field) {
    if (&record.table() == &project_table()) {
        return field.role == Role::Variables || field.name == key::hud || field.name == key::rewards ||
               field.name == key::types || field.name == key::enemy_kinds;
    }
    return !record.has(key::objects) || !field.is_shown;
}

std::string expression_with(std::string_view text, RuleWord kind, const WordChange& change) {
    return with_names_changed(text, [&](const Term& term) {
        const bool is_wanted = (term.op == pack::Op::Variable) == (kind == RuleWord::Variable);
        return is_wanted ? std::optional(change(term.name)) : std::nullopt;
    });
}

std::string text_with(const Field& field, const std::string& text, RuleWord kind, const WordChange& change) {
    if (kind == RuleWord::DeclaredTag) {
        return holds_tags(field) ? change(text) : text;
    }
    if (field.role == Role::Expression) {
        return expression_with(text, kind, change);
    }
    if (field.is_shown) {
        std::string changed;
        pack::for_each_placeholder(text, [&](std::string_view plain, std::string_view placeholder) {
            const std::optional<std::string_view> inside = expression_in(placeholder);
            changed += plain;
            changed += inside ? '{' + expression_with(*inside, kind, change) + '}' : std::string(placeholder);
        });
        return changed;
    }
    const bool is_the_word = (kind == RuleWord::Variable && field.role == Role::Variable) ||
                             (kind == RuleWord::Group && field.role == Role::Group);
    return is_the_word ? change(text) : text;
}

std::optional<Record> record_with(const Record& record, RuleWord kind, const WordChange& change);

/// Nothing if the value stays as it is.
std::optional<Value> value_with(const Field& field, const Value& value, RuleWord kind, const WordChange& change) {
    std::optional<Value> changed;
    if (const auto* const list = std::get_if<List>(&value.data)) {
        for (std::size_t index = 0; index < list->size(); ++index) {
            if (std::optional<Value> item = value_with(field, (*list)[index], kind, change)) {
                std::get<List>((changed ? *changed : changed.emplace(value)).data)[index] = std::move(*item);
            }
        }
    } else if (const auto* const record = std::get_if<Record>(&value.data)) {
        if (std::optional<Record> inner = record_with(*record, kind, change)) {
            changed = Value{std::move(*inner), value.position};
        }
    } else if (const auto* const text = std::get_if<std::string>(&value.data)) {
        if (std::string other = text_with(field, *text, kind, change); other != *text) {
            changed = Value{std::move(other), value.position};
        }
    } else if (field.role == Role::Variables && kind == RuleWord::Variable) {
        VariableList variables(value);
        for (std::size_t index = 0; index < variables.size(); ++index) {
            if (const std::string name = change(variables.name(index)); name != variables.name(index)) {
                variables.rename(index, name);
                changed = variables.value();
            }
        }
    }
    return changed;
}

std::optional<Record> record_with(const Record& record, RuleWord kind, const WordChange& change) {
    std::optional<Record> changed;
    for (const auto& [field, value] : record.entries()) {
        if (std::optional<Value> other = field->kind != FieldKind::Pair && may_hold_rule_words(record, *field)
                                             ? value_with(*field, value, kind, change)
                                             : std::nullopt) {
            (changed ? *changed : changed.emplace(record)).set(field->name, std::move(*other));
        }
    }
    return changed;
}

} // namespace

void for_each_argument(const Record& record, const PrefabFinder& prefabs,
                       const std::function<void(Record&)>& visit) {
    if (prefabs && record.is_set(key::arguments)) {
        Record copy = record;
        change_arguments(copy, prefabs, visit);
    }
}

std::set<std::string> words_in(const Record& record, RuleWord kind, const PrefabFinder& prefabs) {
    std::set<std::string> words;
    for_each_argument(record, prefabs, [&](const Record& argument) { words.merge(words_in(argument, kind)); });
    record_with(record, kind, [&words](const std::string& name) { return *words.insert(name).first; });
    return words;
}

void change_words(Record& record, RuleWord kind, const WordChange& change, const PrefabFinder& prefabs) {
    if (prefabs) {
        change_arguments(record, prefabs, [&](Record& argument) { change_words(argument, kind, change); });
    }
    if (std::optional<Record> changed = record_with(record, kind, change)) {
        record = std::move(*changed);
    }
}

WordChange replacing(std::string from, std::string to) {
    return
        [from = std::move(from), to = std::move(to)](const std::string& name) { return name == from ? to : name; };
}

std::set<std::string> names_in(const Record& record, Referent referent, const PrefabFinder& prefabs) {
    std::set<std::string> names =
        referent == Referent::Object ? words_in(record, RuleWord::Counted) : std::set<std::string>();
    for_each_argument(record, prefabs, [&](const Record& argument) { names.merge(names_in(argument, referent)); });
    for_each_reference(record, [&](const Record& /*holder*/, const Field& field, const Value& id) {
        if (refers_to(field, referent)) {
            names.insert(id.as<std::string>());
        }
    });
    return names;
}

void change_names(Record& record, Referent referent, const IdChange& change, const PrefabFinder& prefabs) {
    if (prefabs) {
        change_arguments(record, prefabs, [&](Record& argument) { change_names(argument, referent, change); });
    }
    change_references(record, referent, change);
    if (referent == Referent::Object) {
        change_words(record, RuleWord::Counted, [&](const std::string& id) { return change(id).value_or(id); });
    }
}

bool holds_tags(const Field& field) {
    return field.name == key::tags || field.name == key::made_tags;
}

std::set<std::string> tags_of(const Level& level) {
    std::set<std::string> tags;
    for (const auto& [key, object] : level.objects) {
        tags.merge(words_in(object, RuleWord::DeclaredTag));
    }
    return tags;
}

void transform_moves_of(Record& trigger, const std::set<std::string>& ids, const Transform& transform) {
    if (!trigger.is_set(key::actions)) {
        return;
    }
    Value actions = trigger.value(key::actions);
    for (Value& item : std::get<List>(actions.data)) {
        if (auto& action = std::get<Record>(item.data);
            verb_of(action) == Verb::Move && ids.contains(instance_id_of(operand_of(action)))) {
            transform_object(action, transform);
        }
    }
    trigger.set(key::actions, std::move(actions));
}

} // namespace orrery::editor
