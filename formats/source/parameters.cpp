#include "formats/source/parameters.h"

#include "formats/io/text.h"
#include "formats/source/expression.h"
#include "formats/source/overrides.h"
#include "formats/source/project_keys.h"
#include "formats/source/record_reader.h"
#include "formats/source/types/instance.h"
#include "formats/source/written_value.h"
#include "formats/source/yaml_format.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace orrery {
namespace {

struct WrittenArgument {
    std::string name;
    std::string yaml;
    Position name_position;
    Position value_position;
};

std::vector<WrittenArgument> written_arguments_of(const Record& instance) {
    if (!instance.is_set(key::arguments)) {
        return {};
    }
    const auto& given = instance.value(key::arguments).as<Verbatim>();
    const auto place = [&](std::size_t index) {
        return index < given.places.size() ? given.places[index] : instance.position_of(key::arguments);
    };
    Diagnostics ignored;
    const std::optional<YamlTree> tree = parse_yaml(given.yaml, Reporter(ignored, ""));
    std::vector<WrittenArgument> arguments;
    for (const auto [name, value] : tree ? entries_of(tree->root()) : std::vector<YamlEntry>()) {
        const std::size_t index = arguments.size();
        arguments.push_back({name->text, format_node(*value), place(2 * index), place(2 * index + 1)});
    }
    return arguments;
}

Value as_value(const std::vector<WrittenArgument>& arguments) {
    Verbatim given;
    std::vector<std::string> entries;
    for (const WrittenArgument& argument : arguments) {
        entries.push_back(fmt::format("{}: {}", format_text(argument.name), argument.yaml));
        given.places.insert(given.places.end(), {argument.name_position, argument.value_position});
    }
    given.yaml = fmt::format("{{{}}}", fmt::join(entries, ", "));
    return arguments.empty() ? Value{} : Value{std::move(given)};
}

const Field* targeted_field(const Record& target, const Table& type, const Reporter& report) {
    const std::string& name = target.text(key::field);
    const Field* const field = type.find_by_key(name);
    if (field != nullptr && can_be_parameter(*field)) {
        return field;
    }
    if (field != nullptr) {
        report.error("a parameter cannot set '{}'; remove it here", name);
    } else if (!name.empty()) {
        std::vector<std::string> keys;
        std::ranges::transform(type.fields, std::back_inserter(keys), &Field::key);
        report.error("the {} '{}' has no field '{}'; {}", type.key, target.text(key::object), name,
                     suggest(name, keys, "give one of its keys"));
    }
    return nullptr;
}

std::optional<Parameter> read_parameter(const Record& declared, const Level& prefab, const PrefabFinder& find,
                                        const Reporter& report) {
    Parameter parameter;
    Field& own = parameter.field;
    for (const Value& item : declared.list(key::sets)) {
        const auto& target = item.as<Record>();
        const Reporter at_field = report.at(target.position_of(key::field));
        const Record* const member = find_member(prefab, target.text(key::object), find);
        const Field* const field = member != nullptr ? targeted_field(target, member->table(), at_field) : nullptr;
        if (field == nullptr) {
            continue;
        }
        if (parameter.targets.empty()) {
            own = *field;
        } else if (!hold_the_same_kind(own, *field)) {
            at_field.error("'{}' holds another kind of value than '{}'; give it a parameter of its own", field->key,
                           own.key);
            continue;
        }
        own.range = {std::max(own.range.least, field->range.least), std::min(own.range.most, field->range.most)};
        parameter.targets.push_back({target.text(key::object), &member->table(), field});
    }
    own.key = declared.text(key::name);
    own.name = std::string(own_prefix) + own.key;
    own.help = declared.is_set(key::help) ? declared.text(key::help) : own.help;
    own.is_own = true;
    own.is_required = false;
    return parameter.targets.empty() ? std::nullopt : std::optional(std::move(parameter));
}

const std::string& name_of_parameter(const Parameter& parameter) {
    return parameter.field.key;
}

} // namespace

Field parameters_field() {
    static const Table target{
        "parameter's target",
        "A field that a parameter sets.",
        {Field::reference(key::object, Referent::Object, "", "An object of the prefab, or a member of one.")
             .required(),
         Field::text(key::field, "One of that object's keys.").required(), Field::custom()}};
    static const Table parameter{
        "parameter",
        "A value that each instance of a prefab can give. It has the type of the fields that it sets, and their "
        "values "
        "in the prefab are its default.",
        {Field::text(key::name, "Its key under an instance's `with`.").required(),
         Field::record(key::sets, target, "The fields that take the value.").list().required(),
         Field::text(key::help, "Shown in the inspector.").by_default("its first field's"), Field::custom()}};
    return Field::record(key::parameters, parameter, "Only for a prefab: what its instances can set by name.")
        .list()
        .by_default("none");
}

Field arguments_field() {
    return {.name = std::string(key::arguments.name),
            .kind = FieldKind::Custom,
            .help = "Values for the prefab's `parameters`, as in `{reach: 600}`.",
            .role = Role::Arguments};
}

std::string why_no_parameter_name(std::string_view name) {
    return is_variable_name(name)
               ? ""
               : fmt::format("'{}' cannot name a parameter; use letters, digits and _, and start with a letter",
                             name);
}

bool can_be_parameter(const Field& field) {
    return can_be_overridden(field) && field.kind != FieldKind::Record && field.kind != FieldKind::Custom &&
           field.role != Role::Points;
}

bool hold_the_same_kind(const Field& left, const Field& right) {
    return left.kind == right.kind && left.is_list == right.is_list && left.referent == right.referent &&
           left.choices == right.choices && (left.role == Role::Expression) == (right.role == Role::Expression) &&
           left.range.least <= right.range.most && right.range.least <= left.range.most;
}

std::vector<Parameter> parameters_of(const Level& prefab, const PrefabFinder& find, const Reporter& report) {
    std::vector<Parameter> parameters;
    std::set<std::string_view> names;
    for (const Value& item : prefab.settings.list(key::parameters)) {
        const auto& declared = item.as<Record>();
        const std::string& name = declared.text(key::name);
        const Reporter at_name = report.at(declared.position_of(key::name));
        if (name.empty()) {
            continue;
        }
        if (const std::string why_not = why_no_parameter_name(name); !why_not.empty()) {
            at_name.error("{}", why_not);
        } else if (!names.insert(name).second) {
            at_name.error("there is a parameter '{}' already; list all its fields under one 'sets'", name);
        } else if (std::optional<Parameter> parameter = read_parameter(declared, prefab, find, report)) {
            parameters.push_back(std::move(*parameter));
        }
    }
    return parameters;
}

std::vector<Parameter> parameters_for(const Record& instance, const PrefabFinder& find) {
    const Level* const prefab = instance.has(Trait::Members) ? find(instance.text(key::prefab)) : nullptr;
    Diagnostics reported_in_the_prefab;
    return prefab != nullptr ? parameters_of(*prefab, find, Reporter(reported_in_the_prefab, ""))
                             : std::vector<Parameter>();
}

Value read_arguments(const YamlNode& node, const Field& field, const Reporter& report) {
    if (node.kind != YamlNode::Kind::Map) {
        report.at(node.position).error("'{}' must give each parameter its value, as in {{reach: 600}}", field.key);
        return {};
    }
    std::vector<WrittenArgument> arguments;
    for (const auto [name, value] : entries_of(node)) {
        if (value->is_tagged) { // YAML has taken the start of the value for a tag.
            report.at(value->position).error("'{}' starts with '!'; put it in quotes, or write 'not'", name->text);
        }
        arguments.push_back({name->text, format_node(*value), name->position, value->position});
    }
    return as_value(arguments);
}

List arguments_of(const Record& instance, std::span<const Parameter> parameters, const Reporter& report) {
    List values(parameters.size());
    for (const WrittenArgument& argument : written_arguments_of(instance)) {
        const auto parameter = std::ranges::find(parameters, argument.name, name_of_parameter);
        if (parameter != parameters.end()) {
            values[static_cast<std::size_t>(parameter - parameters.begin())] =
                placed_at(read_flow_value(argument.yaml, parameter->field, report.at(argument.value_position)),
                          argument.value_position);
            continue;
        }
        std::vector<std::string> names;
        std::ranges::transform(parameters, std::back_inserter(names), name_of_parameter);
        report.at(argument.name_position)
            .error("the prefab '{}' has no parameter '{}'; {}", instance.text(key::prefab), argument.name,
                   suggest(argument.name, names, "remove it, or add it to the prefab's 'parameters'"));
    }
    return values;
}

std::vector<std::string> argument_names_of(const Record& instance) {
    std::vector<std::string> names;
    std::ranges::transform(written_arguments_of(instance), std::back_inserter(names), &WrittenArgument::name);
    return names;
}

void set_argument(Record& instance, const Field& parameter, const Value& value) {
    if (value.is_empty()) {
        remove_argument(instance, parameter.key);
        return;
    }
    std::vector<WrittenArgument> arguments = written_arguments_of(instance);
    auto argument = std::ranges::find(arguments, parameter.key, &WrittenArgument::name);
    if (argument == arguments.end()) {
        argument = arguments.insert(argument, {parameter.key, "", instance.position(), instance.position()});
    }
    argument->yaml = format_value(as_written(parameter, value));
    instance.set(key::arguments, as_value(arguments));
}

void remove_argument(Record& instance, const std::string& name) {
    std::vector<WrittenArgument> arguments = written_arguments_of(instance);
    if (std::erase_if(arguments, [&](const WrittenArgument& argument) { return argument.name == name; }) > 0) {
        instance.set(key::arguments, as_value(arguments));
    }
}

void rename_argument(Record& instance, const std::string& from, const std::string& to) {
    std::vector<WrittenArgument> arguments = written_arguments_of(instance);
    const auto argument = std::ranges::find(arguments, from, &WrittenArgument::name);
    if (argument != arguments.end() && std::ranges::count(arguments, to, &WrittenArgument::name) == 0) {
        argument->name = to;
        instance.set(key::arguments, as_value(arguments));
    }
}

void change_arguments(Record& object, const PrefabFinder& find, const std::function<void(Record&)>& change) {
    if (!object.is_set(key::arguments)) {
        return;
    }
    Diagnostics reported_by_the_checker;
    const std::vector<Parameter> parameters = parameters_for(object, find);
    const List values = arguments_of(object, parameters, Reporter(reported_by_the_checker, ""));
    for (std::size_t index = 0; index < values.size(); ++index) {
        if (values[index].is_empty()) {
            continue;
        }
        const Parameter::Target& target = parameters[index].targets.front();
        const std::string& name = target.field->name;
        Record holder(*target.table);
        holder.set(name, values[index]);
        change(holder);
        if (const Value value = holder.is_set(name) ? holder.value(name) : Value{}; value != values[index]) {
            set_argument(object, parameters[index].field, value);
        }
    }
}

} // namespace orrery
