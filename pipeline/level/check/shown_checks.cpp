#include "pipeline/level/check/shown_checks.h"

#include "formats/io/text.h"
#include "formats/source/own_game.h"
#include "formats/source/project.h"
#include "formats/source/shown_texts.h"
#include "pipeline/level/check/rule_checks.h"
#include "pipeline/level/shown_data.h"

namespace orrery {
namespace {

void check_hud_entry(const Record& entry, const Reporter& report) {
    const std::string& what = entry.text(key::show);
    if (is_readout(entry)) {
        if (!entry.flag(key::hidden) && entry.text(key::shown_value).empty()) {
            report.at(entry.position()).error("a {} needs a 'value'; add one, such as a variable's name", what);
        }
        if (what == "timer" && entry.is_set(key::of)) {
            report.at(entry.position_of(key::of)).warning("'of' means nothing to a timer; remove it");
        }
        return;
    }
    for (const Key<std::string> field : {key::label, key::shown_value, key::of, key::condition}) {
        if (entry.is_set(field)) {
            report.at(entry.position_of(field))
                .error("'{}' is only for a counter, a bar or a timer; {}", field.name,
                       field == key::label ? "replace the built-in label under 'words'" : "remove it");
        }
    }
    if (what == "pointers" && entry.is_set(key::hud_place)) {
        report.at(entry.position_of(key::hud_place)).error("the pointers keep round the ship; remove 'place'");
    }
}

void check_most_items(const List& items, std::size_t most, std::string_view noun, const Reporter& report) {
    if (items.size() > most) {
        report.at(items[most].position).error("there is room for {} {}; remove some", most, noun);
    }
}

/// The level's own expressions are checked with its rules.
void check_project_expressions(std::string_view id, const Record& record, const RuleNames& names,
                               const Reporter& report) {
    Diagnostics problems;
    for (const auto& [field, value] : record.entries()) {
        if (field->role == Role::Expression && value.position.file != nullptr) {
            check_expression(value, "", names, Reporter(problems, ""));
        }
    }
    for (const Diagnostic& problem : problems) {
        report.at({problem.position.line, problem.position.column, project_file_name.data()})
            .error("in the level '{}', {}", id, problem.message);
    }
}

/// Braces may be meant as they are, so only what is close to a variable's name is taken for a slip.
void check_braces(const Value& text, std::string_view scope, const RuleNames& names, const Reporter& report) {
    pack::for_each_placeholder(
        text.as<std::string>(), [&](std::string_view /*plain*/, std::string_view placeholder) {
            const std::optional<std::string_view> source = expression_in(placeholder);
            for (const Term& term : source ? terms_of(*source) : Terms()) {
                if (term.op != pack::Op::Variable || names.variable(term.name, scope) ||
                    RuleNames::builtin_value(term.name)) {
                    continue;
                }
                if (const std::optional<std::string> nearest = nearest_name(term.name, names.variable_names())) {
                    report.at(text.position)
                        .warning("{} is shown as it is, as there is no variable '{}'; did you mean '{}'?",
                                 placeholder, term.name, *nearest);
                }
            }
        });
}

} // namespace

void check_own_game(const Record& project, const Reporter& report) {
    for (const Record& entry : hud_of(project, Record(level_table(LevelKind::Orbit)))) {
        check_hud_entry(entry, report);
    }
    const List& bonuses = project.record(key::rewards).list(key::bonuses);
    check_most_items(bonuses, pack::bonus_count, "bonuses", report);
    std::set<std::string> names;
    for (const Value& item : bonuses) {
        if (const auto& bonus = item.as<Record>(); !names.insert(bonus.text(key::name)).second) {
            report.at(bonus.position_of(key::name)).error("another bonus has this name; rename one");
        }
    }
}

void check_shown(std::string_view id, const Level& level, const Record& project, const RuleNames& names,
                 const Reporter& report) {
    std::size_t readouts = 0;
    for (const Record& entry : hud_of(project, level.settings)) {
        check_hud_entry(entry, report);
        if (is_readout(entry) && !entry.flag(key::hidden)) {
            check_project_expressions(id, entry, names, report);
            if (++readouts == pack::most_readouts + 1) {
                report.at(entry.position())
                    .error("there is room for {} counters, bars and timers; remove some", pack::most_readouts);
            }
        }
    }
    const List& bonuses = project.record(key::rewards).list(key::bonuses);
    check_most_items(bonuses, pack::bonus_count, "bonuses", report.at({1, 1, project_file_name.data()}));
    for (const Value& bonus : bonuses) {
        check_project_expressions(id, placed_in_project(bonus.as<Record>()), names, report);
    }
    check_most_items(level.settings.list(key::objectives), pack::most_objectives, "objectives", report);

    const auto check_texts = [&](const Record& record, const std::string& scope) {
        for_each_shown_text(record, [&](const Record& /*holder*/, const Field& field, const Value& text) {
            if (field.name != key::name) {
                check_braces(text, scope, names, report.about(scope));
            }
        });
    };
    check_texts(level.settings, "");
    for (const auto& [key, object] : level.objects) {
        check_texts(object, object.text(key::id));
    }
}

} // namespace orrery
