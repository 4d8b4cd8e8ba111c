#include "formats/source/type_triggers.h"

#include "formats/io/text.h"
#include "formats/source/expression.h"
#include "formats/source/project.h"
#include "formats/source/types/trigger.h"

#include <cmath>

namespace orrery {
namespace {

constexpr std::string_view self_word = "self";
constexpr std::string_view self_prefix = "self.";

Position in_project_file(Position position) {
    position.file = project_file_name.data();
    return position;
}

/// Rewrites a type's trigger for one object.
class SelfBinder {
public:
    SelfBinder(const Record& owner, const Reporter& report) : owner_(owner), report_(report) {}

    /// Copies what `table` has a field for.
    Record bind(const Record& source, const Table& table) const {
        Record bound(table, in_project_file(source.position()));
        for (const auto& [field, value] : source.entries()) {
            if (table.find(field->name) != nullptr) {
                bound.set(field->name, bind(*field, value));
            }
        }
        return bound;
    }

private:
    Value bind(const Field& field, Value value) const {
        value.position = in_project_file(value.position);
        if (const auto* const list = std::get_if<List>(&value.data)) {
            List items;
            for (const Value& item : *list) {
                add_item(bind(field, item), items);
            }
            value.data = std::move(items);
        } else if (const auto* const record = std::get_if<Record>(&value.data)) {
            value.data = bind(*record, record->table());
        } else if (const auto* const text = std::get_if<std::string>(&value.data)) {
            value.data = bind_text(field, *text, value.position);
        }
        return value;
    }

    /// An action or a link that names a field which the object has not set is left out.
    static void add_item(Value item, List& items) {
        const auto* const action = std::get_if<Record>(&item.data);
        const bool lacks_operand = action != nullptr &&
                                   action->table().fields.front().kind == FieldKind::Reference &&
                                   operand_of(*action).empty();
        if (!lacks_operand && item != Value{std::string()}) {
            items.push_back(std::move(item));
        }
    }

    std::string bind_text(const Field& field, const std::string& text, Position position) const {
        if (field.role == Role::Expression) {
            return with_names_changed(text, [&](const Term& term) {
                return meaning_of(term.name, position_in(text, position, term.offset),
                                  term.op == pack::Op::Variable);
            });
        }
        return field.is_prose ? bind_prose(text, position) : meaning_of(text, position, false).value_or(text);
    }

    std::string bind_prose(std::string text, Position position) const {
        const std::string opening = fmt::format("{{{}", self_prefix);
        for (std::size_t begin = text.find(opening); begin != std::string::npos;
             begin = text.find(opening, begin)) {
            const std::size_t end = text.find('}', begin);
            const std::string name = text.substr(begin + 1, end - begin - 1);
            if (end == std::string::npos || !is_variable_name(name.substr(self_prefix.size()))) {
                ++begin;
                continue;
            }
            const std::string meaning = meaning_of(name, position, false).value();
            text.replace(begin, end + 1 - begin, meaning);
            begin += meaning.size();
        }
        return text;
    }

    /// Nothing for a name that has nothing to do with `self`.
    std::optional<std::string> meaning_of(const std::string& name, Position position, bool is_arithmetic) const {
        if (!name.starts_with(self_prefix)) {
            return name == self_word && !is_arithmetic ? std::optional(owner_.text(key::id)) : std::nullopt;
        }
        const Field* const field = owner_.table().find_by_key(name.substr(self_prefix.size()));
        const Value nothing;
        const auto& data = (field != nullptr ? owner_.value(field->name) : nothing).data;
        if (const auto* const number = std::get_if<double>(&data)) {
            return format_number(is_arithmetic ? std::floor(*number) : *number);
        }
        if (const auto* const flag = std::get_if<bool>(&data)) {
            return *flag ? "1" : "0";
        }
        if (const auto* const text = std::get_if<std::string>(&data)) {
            return is_arithmetic && text->empty() ? "0" : *text;
        }
        report_unusable(name, field != nullptr, position);
        return is_arithmetic ? "0" : "";
    }

    void report_unusable(const std::string& name, bool is_field, Position position) const {
        if (is_field) {
            report_.at(position).error("'{}' holds several values; name a field that holds one", name);
            return;
        }
        std::vector<std::string> names;
        std::ranges::transform(owner_.table().fields, std::back_inserter(names),
                               [](const Field& field) { return std::string(self_prefix) + field.key; });
        report_.at(position).error("a '{}' has no '{}'; {}", owner_.table().key, name,
                                   suggest(name, names, "add it to the type's 'fields'"));
    }

    const Record& owner_;
    const Reporter& report_;
};

/// Nothing if this kind of level has no such event, or the target is a field that the object has not set.
std::optional<Record> trigger_for(const Record& owner, const Record& declared, const Table& table,
                                  const Reporter& report) {
    if (std::ranges::count(table.field(key::when).choices, declared.text(key::when)) == 0) {
        return std::nullopt;
    }
    Record trigger = SelfBinder(owner, report).bind(declared, table);
    if (trigger.is_set(key::target) && trigger.text(key::target).empty()) {
        return std::nullopt;
    }
    trigger.set(key::at, owner.value(key::at));
    if (trigger.has(key::altitude) && owner.is_set(key::altitude)) {
        trigger.set(key::altitude, owner.value(key::altitude));
    }
    if (types::trigger::waits_for_target(trigger) && !trigger.is_set(key::target)) {
        trigger.set(key::target, Value{owner.text(key::id), trigger.position_of(key::when)});
    }
    return trigger;
}

} // namespace

const Table& type_trigger_table() {
    static const Table table = [] {
        Table made{"type's trigger",
                   "A trigger that each object of a type has. `self` is the object, and `self.FIELD` its field.",
                   types::trigger::describe(info_of(LevelKind::Orbit)).fields};
        std::erase_if(made.fields, [](const Field& field) {
            return field.role == Role::Height || field.role == Role::Size || field.role == Role::Points ||
                   field.name == key::heading;
        });
        std::ranges::find(made.fields, key::when.name, &Field::name)
            ->choices.assign(types::trigger::when_names.begin(), types::trigger::when_names.end());
        Field& radius = *std::ranges::find(made.fields, key::radius.name, &Field::name);
        radius = std::move(radius).as(Role::None).by_default("a touch of the object");
        made.fields.push_back(Field::custom());
        return made;
    }();
    return table;
}

void add_type_triggers(Level& level, const List& types, const Reporter& report) {
    std::map<const Table*, std::vector<const Record*>> by_type;
    for (const Value& type : types) {
        const Table* const table = level.schema->find_declared(level.kind, type.as<Record>().text(key::id));
        for (const Value& trigger : type.as<Record>().list(key::triggers)) {
            by_type[table].push_back(&trigger.as<Record>());
        }
    }
    std::vector<Record> triggers;
    for (auto owner = level.objects.begin(); !by_type.empty() && owner != level.objects.end(); ++owner) {
        const std::string& id = owner->second.text(key::id);
        int number = 0;
        for (const Record* declared : by_type[&owner->second.table()]) {
            const std::string trigger_id = fmt::format("{}#{}", id, ++number);
            if (std::optional<Record> trigger =
                    triggers.size() <= limits::triggers
                        ? trigger_for(owner->second, *declared, *level.find_type(Trait::Rule), report)
                        : std::nullopt) {
                trigger->set(key::id, Value{trigger_id, owner->second.position()});
                triggers.push_back(std::move(*trigger));
                level.owners.emplace(trigger_id, owner->first);
            }
        }
    }
    for (Record& trigger : triggers) {
        level.objects.emplace(level.first_free_key++, std::move(trigger));
    }
}

} // namespace orrery
