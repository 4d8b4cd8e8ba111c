#pragma once

#include "editor/document/workspace.h"
#include "formats/source/parameters.h"

/// Edits to a prefab's parameters. Those that reach its instances are steps of the project's history.
namespace orrery::editor {

/// A row for each parameter of the instance, whose default is what the prefab has.
Table parameter_table_for(const Record& instance, const Document& document);

/// The instance's arguments, as values for that table.
Record arguments_as_record(const Record& instance, const Table& parameters, const PrefabFinder& prefabs);

/// Replaces one argument with overrides that have the same effect.
void turn_into_overrides(Record& instance, const Parameter& parameter);

void change_instances(Level& level, const std::string& prefab, const std::function<void(Record&)>& change);

/// Lets the parameter `name` set that field of the selected objects, or of the chosen member. It is made if
/// missing.
bool expose_field(Document& document, const Field& field, const std::string& name, Diagnostics& problems);

bool rename_parameter(Workspace& workspace, Document& document, const std::string& from, const std::string& to,
                      Diagnostics& problems);

/// Instances keep the values that they gave, as overrides.
bool remove_parameter(Workspace& workspace, Document& document, const std::string& name, Diagnostics& problems);

/// Takes objects out of the parameters of a prefab's settings. Returns those that set nothing else, and are
/// removed.
std::vector<std::string> drop_parameter_targets(Record& settings,
                                                const std::function<bool(const std::string&)>& is_gone);

/// One of the project's own fields.
struct OwnField {
    std::string type; ///< The id of its entry in `types`.
    std::string key;
};

// These follow a change to the project's types into a level's text, while the workspace still has the old types.

/// Renames the field where a parameter sets it, and where an override unsets it.
std::string with_field_mentions_renamed(Workspace& workspace, const std::string& text, const OwnField& field,
                                        const std::string& to);
std::string with_argument_choice_renamed(Workspace& workspace, const std::string& text, const OwnField& field,
                                         const std::string& from, const std::string& to);

} // namespace orrery::editor
