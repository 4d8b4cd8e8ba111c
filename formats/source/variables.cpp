#include "formats/source/variables.h"

#include "formats/io/limits.h"
#include "formats/io/text.h"
#include "formats/source/expression.h"

#include <cmath>

namespace orrery {
namespace {

std::optional<std::int32_t> start_value_of(const YamlNode& node) {
    const std::string word = lower_case(node.text);
    if (node.kind == YamlNode::Kind::Null || word == "false" || word == "true") {
        return word == "true" ? 1 : 0;
    }
    const std::optional<double> number = parse_number(node.text);
    const bool fits = number && *number == std::floor(*number) && *number >= INT32_MIN && *number <= INT32_MAX;
    return fits ? std::optional(static_cast<std::int32_t>(*number)) : std::nullopt;
}

} // namespace

Field variables_field(std::string help) {
    return {.name = std::string(key::variables.name),
            .kind = FieldKind::Custom,
            .help = std::move(help),
            .role = Role::Variables};
}

bool check_variables(const YamlNode& node, const Reporter& report) {
    if (node.kind != YamlNode::Kind::Map) {
        report.at(node.position).error("'variables' must give each name its first value, as in {{keys: 0}}");
        return false;
    }
    const std::vector<YamlEntry> entries = entries_of(node);
    if (entries.size() > limits::variables) {
        report.at(entries[limits::variables].key->position)
            .error("the variables are past the limit of {}; remove some", limits::variables);
        return false;
    }
    bool is_valid = true;
    for (const auto [name, value] : entries) {
        if (!is_variable_name(name->text)) {
            report.at(name->position)
                .error("'{}' cannot name a variable; {}", name->text,
                       name->text.find(':') != std::string::npos
                           ? "put a space after the colon"
                           : "use letters, digits and _, start with a letter, and avoid 'and', 'or' and 'not'");
            is_valid = false;
        } else if (!start_value_of(*value)) {
            report.at(value->position)
                .error("the variable '{}' must start as a whole number, within the limit of {} either way",
                       name->text, INT32_MAX);
            is_valid = false;
        }
    }
    return is_valid;
}

std::vector<Variable> variables_of(const Record& settings) {
    std::vector<Variable> variables;
    Diagnostics ignored;
    const std::optional<YamlTree> tree =
        settings.is_set(key::variables)
            ? parse_yaml(settings.value(key::variables).as<Verbatim>().yaml, Reporter(ignored, ""))
            : std::nullopt;
    for (const auto [name, value] : tree ? entries_of(tree->root()) : std::vector<YamlEntry>()) {
        variables.push_back({name->text, start_value_of(*value).value_or(0), !settings.has(key::objects)});
    }
    return variables;
}

} // namespace orrery
