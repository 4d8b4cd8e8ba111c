#pragma once

#include "formats/source/prefab.h"

/// A prefab's parameter is a name for some fields of its members. An instance gives it a value, its *argument*,
/// under `with`. Only the prefab knows an argument's type, so an instance keeps its arguments as YAML.
namespace orrery {

struct Parameter {
    struct Target {
        std::string member; ///< Its id in the prefab.
        const Table* table = nullptr;
        const Field* field = nullptr;
    };

    Field field; ///< Reads and edits an argument. Its key is the parameter's name, and it suits every target.
    std::vector<Target> targets; ///< Never empty.
};

/// A prefab's row for `parameters`, and an instance's for `with`.
Field parameters_field();
Field arguments_field();

/// Why `name` cannot be a parameter's, or nothing.
std::string why_no_parameter_name(std::string_view name);

bool can_be_parameter(const Field& field);

/// Whether one parameter can set both.
bool hold_the_same_kind(const Field& left, const Field& right);

/// What is faulty is reported and left out. A missing object is left to the check of links.
std::vector<Parameter> parameters_of(const Level& prefab, const PrefabFinder& find, const Reporter& report);

/// None if the object is no instance, or if its prefab is missing.
std::vector<Parameter> parameters_for(const Record& instance, const PrefabFinder& find);

/// Reports a `with` that is no map. The result knows where its keys and values are.
Value read_arguments(const YamlNode& node, const Field& field, const Reporter& report);

/// The value for each of `parameters`, which is empty if none is given. Reports bad values and unknown names.
List arguments_of(const Record& instance, std::span<const Parameter> parameters, const Reporter& report);

/// The names under `with`, whether or not the prefab has them.
std::vector<std::string> argument_names_of(const Record& instance);

/// An empty value takes the argument away.
void set_argument(Record& instance, const Field& parameter, const Value& value);
void remove_argument(Record& instance, const std::string& name);
void rename_argument(Record& instance, const std::string& from, const std::string& to);

/// Calls `change` for each of the object's arguments, as a record that sets only the parameter's first target.
void change_arguments(Record& object, const PrefabFinder& find, const std::function<void(Record&)>& change);

} // namespace orrery
