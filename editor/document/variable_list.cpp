#include "editor/document/variable_list.h"

#include "formats/source/rule_names.h"
#include "formats/source/yaml_format.h"
#include "pipeline/level/shown_data.h"

namespace orrery::editor {

VariableList::VariableList(const Value& value) {
    Diagnostics ignored;
    const std::optional<YamlTree> tree =
        value.is_empty() ? std::nullopt : parse_yaml(value.as<Verbatim>().yaml, Reporter(ignored, ""));
    if (!tree) {
        return;
    }
    Record settings(level_table(LevelKind::Orbit));
    settings.set(key::variables, value);
    const std::vector<Variable> variables = variables_of(settings);
    for (const auto [name, start] : entries_of(tree->root())) {
        entries_.push_back({name->text, variables.at(size()).start, format_node(*name), format_node(*start)});
    }
}

void VariableList::add(const std::string& name, std::int32_t start) {
    entries_.push_back({name, start, format_text(name), std::to_string(start)});
}

void VariableList::remove(std::size_t index) {
    entries_.erase(entries_.begin() + static_cast<std::ptrdiff_t>(index));
}

void VariableList::rename(std::size_t index, const std::string& name) {
    entries_.at(index).name = name;
    entries_.at(index).name_yaml = format_text(name);
}

void VariableList::set_start(std::size_t index, std::int32_t start) {
    entries_.at(index).start = start;
    entries_.at(index).start_yaml = std::to_string(start);
}

Value VariableList::value() const {
    std::vector<std::string> lines;
    std::ranges::transform(entries_, std::back_inserter(lines),
                           [](const Declaration& entry) { return entry.name_yaml + ": " + entry.start_yaml; });
    return lines.empty() ? Value{} : Value{Verbatim{fmt::format("{{{}}}", fmt::join(lines, ", "))}};
}

void declare_variables(Record& settings, const std::vector<Variable>& more) {
    for (const Variable& variable : more) {
        VariableList variables(settings.value(key::variables));
        variables.add(variable.name, variable.start);
        settings.set(key::variables, variables.value());
    }
}

std::string why_no_variable_name(const std::string& name) {
    if (!is_variable_name(name)) {
        return fmt::format("'{}' cannot name a variable; use letters, digits and _, and start with a letter", name);
    }
    if (RuleNames::builtin_value(name) || !expression_in('{' + name + '}')) {
        return fmt::format("'{}' has a meaning in rules or messages already; choose another name", name);
    }
    return {};
}

std::string free_variable_name(const std::string& stem, const std::set<std::string>& taken) {
    std::string name = stem;
    for (int number = 2; taken.contains(name); ++number) {
        name = fmt::format("{}_{}", stem, number);
    }
    return name;
}

} // namespace orrery::editor
