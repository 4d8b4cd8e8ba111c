#include "pipeline/level/check/rule_checks.h"

#include "formats/io/text.h"
#include "formats/source/prefab.h"
#include "formats/source/types/trigger.h"
#include "formats/source/types/wall.h"

namespace orrery {
namespace {

/// A prefab's member is reported at its instance's line, so the message has to say which member it is.
std::string in_member(std::string_view scope, Position position) {
    const bool is_member = scope.find(member_mark) != std::string_view::npos && position.file == nullptr;
    return is_member ? fmt::format(", which '{}' names", scope) : "";
}

void report_unknown_variable(std::string_view name, std::string_view scope, std::vector<std::string> known,
                             Position position, const Reporter& report) {
    for (std::string& variable : known) {
        variable.erase(0, variable.rfind(member_mark) + 1);
    }
    const std::optional<std::string> nearest = nearest_name(name, known);
    report.at(position).error("there is no variable '{}'{}; {}", name, in_member(scope, position),
                              nearest ? fmt::format("did you mean '{}'?", *nearest)
                                      : "declare it under 'variables'");
}

void report_unknown_group(const std::string& name, std::string_view scope, const RuleNames& names,
                          Position position, const Reporter& report) {
    report.at(position)
        .because_unknown(noun_for(Referent::Object), name)
        .error("the level has no object or tag '{}'{}; {}", name, in_member(scope, position),
               suggest(name, names.ids_and_tags(), "give an object that id, or add it to its 'tags'"));
}

std::string advice_for_still_target(const Record& target) {
    for (const auto& [trait, when] : {std::pair(Trait::Prize, "collect"),
                                      {Trait::Lever, "switch"},
                                      {Trait::Landing, "land"},
                                      {Trait::Lamp, "beacon"},
                                      {Trait::Enemy, "kill"}}) {
        if (target.has(trait)) {
            return fmt::format("add 'when: {}', or remove it", when);
        }
    }
    return "remove it";
}

class RuleChecker {
public:
    RuleChecker(const Level& level, const RuleNames& names, const ObjectContext& context, bool is_prefab,
                const Reporter& report)
        : level_(level), names_(names), context_(context), is_prefab_(is_prefab), report_(report) {}

    void check_all() {
        check_variables();
        check_expressions(level_.settings, "");
        std::size_t count = 0;
        for (const auto& [key, object] : level_.objects) {
            if (object.has(Trait::Rule) && ++count > limits::triggers) {
                about_field(report_, object, key::id)
                    .error("the level is past the limit of {} triggers; remove some", limits::triggers);
                return;
            }
        }
        for (const auto& [key, object] : level_.objects) {
            if (object.has(Trait::Rule) && !check_trigger(object)) {
                return;
            }
        }
    }

private:
    /// A type's rule stands in the project's file, so it is reported once and not for each object.
    Reporter about(const std::string& scope, Position position) const {
        return position.file != nullptr ? report_ : report_.about(scope);
    }

    void check_variables() const {
        const std::vector<Variable>& all = names_.variables();
        const Reporter at_variables = report_.at(level_.settings.position_of(key::variables));
        if (all.size() > limits::variables) {
            at_variables.error("with the project's and its prefabs', the level is past the limit of {} variables",
                               limits::variables);
        }
        for (std::size_t index = 1; index < all.size(); ++index) {
            if (all[index].name == all[index - 1].name && all[index - 1].is_campaigns && !is_prefab_) {
                at_variables.error(
                    "the project has a variable '{}' too; rename one, or remove this one to share it",
                    all[index].name);
            }
        }
    }

    void check_expressions(const Record& record, const std::string& scope) {
        for (const auto& [field, value] : record.entries()) {
            if (field->role == Role::Expression && !is_prefab_) {
                check_expression(value, scope, names_, about(scope, value.position));
                for (const Term& term : terms_of(value.as<std::string>())) {
                    steps_ += 1 + (term.op == pack::Op::Variable ? 0 : names_.objects(term.name, scope).size());
                }
            } else if (field->kind == FieldKind::Record) {
                for (const Value& item : field->is_list ? std::span(value.as<List>()) : std::span(&value, 1)) {
                    check_expressions(item.as<Record>(), scope);
                }
            }
        }
    }

    /// Returns false once the level's rules are past their limit.
    bool check_trigger(const Record& trigger) {
        const std::string& id = trigger.text(key::id);
        check_expressions(trigger, id);
        if (types::trigger::when_of(trigger) == types::trigger::When::Condition &&
            !trigger.is_set(key::condition)) {
            about_field(report_, trigger, key::when).error("'when: condition' needs an 'if'; add one");
        }
        if (trigger.is_set(key::target) && trigger.type().uses(key::target, trigger, context_)) {
            check_target(trigger);
        }
        for (const Record* action : actions_of(trigger)) {
            check_action(*action, id);
        }
        if (steps_ > limits::rule_steps) {
            about_field(report_, trigger, key::id)
                .error("the level's rules are past the limit of {} steps in all; name smaller groups",
                       limits::rule_steps);
        }
        return steps_ <= limits::rule_steps;
    }

    void check_target(const Record& trigger) {
        const std::string& name = trigger.text(key::target);
        const RuleNames::Objects named = names_.objects(name);
        const Reporter report = about_field(report_, trigger, key::target);
        steps_ += named.size();
        if (named.empty() && is_prefab_) {
            return;
        }
        if (types::trigger::waits_for_target(trigger)) {
            if (awaited_by(trigger, names_).empty()) {
                report_unfit_target(trigger, report);
            }
        } else if (named.empty()) {
            report_unknown_group(name, trigger.text(key::id), names_, trigger.position_of(key::target), report);
        } else if (crossers_of(trigger, names_, context_).empty() && !named.front()->has(Trait::Craft)) {
            report.warning(
                "'target' means nothing here, as '{}' never moves, so the trigger waits for the player; {}", name,
                advice_for_still_target(*named.front()));
        }
    }

    void report_unfit_target(const Record& trigger, const Reporter& report) const {
        const std::string& name = trigger.text(key::target);
        std::vector<std::string> fitting = names_.ids_and_tags();
        std::erase_if(fitting, [&](const std::string& known) {
            return std::ranges::none_of(names_.objects(known), [&](const Record* object) {
                return types::trigger::can_await(trigger, *object);
            });
        });
        const bool needs_order = types::trigger::when_of(trigger) == types::trigger::When::Gate;
        report.because_unknown(noun_for(Referent::Object), name)
            .error("the level has no {} '{}'{}{}; {}",
                   level_.find_type(types::trigger::awaited_type(trigger).name)->key, name,
                   needs_order ? " with an 'order'" : "",
                   in_member(trigger.text(key::id), trigger.position_of(key::target)),
                   suggest(name, fitting, "give the id or the tag of one"));
    }

    void check_action(const Record& action, const std::string& scope) {
        const Field& verb = action.table().fields.front();
        const Position position = action.position_of(verb.name);
        const Reporter report = about(scope, position);
        ++steps_;
        if (!action.is_set(verb.name) || (verb.role != Role::Variable && verb.role != Role::Group)) {
            return;
        }
        const std::string& name = operand_of(action);
        if (verb.role == Role::Variable) {
            if (!names_.variable(name, scope) && RuleNames::builtin_value(name)) {
                report.at(position).error("'{}' can only be read; use 'give', or a variable of your own", name);
            } else if (!names_.variable(name, scope) && !is_prefab_) {
                report_unknown_variable(name, scope, names_.variable_names(), position, report);
            }
            return;
        }
        const RuleNames::Objects named = names_.objects(name);
        steps_ += named.size();
        if (named.empty() && !is_prefab_) {
            report_unknown_group(name, scope, names_, position, report);
        }
        for (const Record* object : named) {
            const std::string_view why_not =
                verb_of(action) == Verb::Move ? why_immovable(*object) : why_always_there(*object);
            if (!why_not.empty()) {
                report.at(position).error("a rule cannot {} the {} '{}': {}", verb.key, object->table().key,
                                          object->text(key::id), why_not);
                return;
            }
        }
    }

    static std::string_view why_always_there(const Record& object) {
        if (object.has(Trait::Members)) {
            return "name one of its members, or a tag that they have";
        }
        return object.has(key::active) ? "" : "it has no 'active'; name an object that has";
    }

    std::string_view why_immovable(const Record& object) const {
        if (object.has(Trait::Enemy)) {
            const Movement movement = object.type().movement(object, context_);
            return movement == Movement::Seated || movement == Movement::Circle
                       ? "it keeps to its planet or its circle; activate another in its place"
                       : "";
        }
        if (types::wall::is_hollow(object)) {
            return "it is hollow; give it a 'path', or move a solid wall";
        }
        return object.has(Trait::Craft) || has_body_fields(object) ? ""
                                                                   : "only what can have a 'path' can be moved";
    }

    const Level& level_;
    const RuleNames& names_;
    const ObjectContext& context_;
    bool is_prefab_;
    const Reporter& report_;
    std::size_t steps_ = 0;
};

} // namespace

void check_rules(const Level& level, const RuleNames& names, const ObjectContext& context, bool is_prefab,
                 const Reporter& report) {
    RuleChecker(level, names, context, is_prefab, report).check_all();
}

void check_expression(const Value& text, std::string_view scope, const RuleNames& names, const Reporter& report) {
    const auto& words = text.as<std::string>();
    for (const Term& term :
         words.empty() ? Terms() : parse_expression(words, text.position, report).value_or(Terms())) {
        const Position position = position_in(words, text.position, term.offset);
        if (term.op == pack::Op::Variable && !names.variable(term.name, scope) &&
            !RuleNames::builtin_value(term.name)) {
            std::vector<std::string> known = names.variable_names();
            known.insert(known.end(), pack::sensor_names.begin(), pack::sensor_names.end());
            report_unknown_variable(term.name, scope, std::move(known), position, report);
        } else if (term.op == pack::Op::Count || term.op == pack::Op::On) {
            const RuleNames::Objects named = names.objects(term.name, scope);
            const auto is_switch = [](const Record* object) { return object->has(Trait::Lever); };
            if (named.empty()) {
                report_unknown_group(term.name, scope, names, position, report);
            } else if (term.op == pack::Op::On && std::ranges::none_of(named, is_switch)) {
                report.at(position).error("'{}' is no switch; use 'count' to ask whether it is there", term.name);
            }
        }
    }
}

} // namespace orrery
