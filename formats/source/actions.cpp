#include "formats/source/actions.h"

#include "formats/source/object_fields.h"

namespace orrery {
namespace {

Table action_table(Field verb, std::vector<Field> more = {}) {
    Table table{verb.name + " action", verb.help, {std::move(verb).required()}};
    std::ranges::move(more, std::back_inserter(table.fields));
    table.fields.push_back(Field::custom());
    return table;
}

Field variable_field(FieldKey name, std::string help) {
    return Field::text(name, std::move(help)).as(Role::Variable);
}

/// The text may be left out, as in `{win: }`.
Table ending_table(FieldKey name, std::string help) {
    Table table = action_table(Field::text(name, std::move(help)).prose().shown());
    table.fields.front().is_required = false;
    return table;
}

std::vector<Table> make_action_tables() {
    std::vector<std::string> grants{"credits", "fuel", "repair"};
    grants.insert(grants.end(), pack::system_names.begin(), pack::system_names.end());
    Field destination = place_field(info_of(LevelKind::Surface), key::to_place, "Where its `at` goes.");
    destination.unit = "";
    destination.range.least = info_of(LevelKind::Orbit).places.least;
    const std::vector<Field> cue = cue_fields();
    return {
        action_table(variable_field(key::set, "Gives a variable a value."),
                     {Field::expression(key::to_value, "The value.").required()}),
        action_table(variable_field(key::add, "Adds to a variable."),
                     {Field::expression(key::by, "How much. A negative number takes away.").with_fallback("1")}),
        action_table(group_field(key::activate, "Brings objects into play, or starts other triggers.")),
        action_table(group_field(key::deactivate, "Takes objects out of play, or stops triggers.")),
        action_table(group_field(key::move, "Moves objects. The start's id moves the player."),
                     {std::move(destination).required(),
                      Field::number(key::speed, "px/s", {0, 2'000}, 0, "A wall or the like glides there this fast.")
                          .by_default("at once")}),
        action_table(Field::choice(key::give, std::move(grants),
                                   "Gives the player credits, fuel, shield points, or a grade of a system."),
                     {Field::expression(
                          key::amount, "How many credits, seconds of fuel or points. A negative number takes away.")
                          .by_default("100 credits, or all")}),
        action_table(cue.front(), {cue.begin() + 1, cue.end()}),
        action_table(cue.back()),
        action_table(Field::number(key::wait, "s", {0, 86'400}, 1, "The actions after it come this much later.")),
        ending_table(key::win, "Wins the level, and shows this text."),
        ending_table(key::lose, "Loses the level, and shows this text."),
    };
}

} // namespace

std::span<const Table> action_tables() {
    static const std::vector<Table> tables = make_action_tables();
    return tables;
}

Field actions_field() {
    return Field::one_of(key::actions, action_tables(), "What it does, in order.").list();
}

Verb verb_of(const Record& action) {
    return static_cast<Verb>(&action.table() - action_tables().data());
}

const std::string& operand_of(const Record& action) {
    return action.text(action.table().fields.front().name);
}

std::vector<const Record*> actions_of(const Record& trigger) {
    std::vector<const Record*> actions;
    std::ranges::transform(trigger.list(key::actions), std::back_inserter(actions),
                           [](const Value& action) { return &action.as<Record>(); });
    return actions;
}

bool is_winning_rule(const Record& trigger) {
    return std::ranges::count(actions_of(trigger), Verb::Win,
                              [](const Record* action) { return verb_of(*action); }) > 0;
}

const Value* formula_of(const Record& action) {
    const Field* const field = action.table().find(Role::Expression);
    const Value* const value = field != nullptr ? &action.value(field->name) : nullptr;
    return value != nullptr && !value->as<std::string>().empty() ? value : nullptr;
}

} // namespace orrery
