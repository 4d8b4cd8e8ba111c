#pragma once

#include "editor/document/workspace.h"

/// A variable or a tag is renamed in the document alone, unless the project, a prefab or a type shares the name
/// with it. Then it is renamed in every file, as a step of the project's history.
namespace orrery::editor {

bool rename_variable(Workspace& workspace, Document& document, const std::string& from, const std::string& to,
                     Diagnostics& problems);
bool rename_tag(Workspace& workspace, Document& document, const std::string& from, const std::string& to,
                Diagnostics& problems);

/// Sets the `do` of the selected triggers. In the same step, the level declares each variable that an action
/// changes for the first time and that nothing declares.
void set_actions(Workspace& workspace, Document& document, const Value& actions);

/// Sets a list of tags on the selection. If that only changes one tag, which no other object has, the rules follow.
bool set_tags(Workspace& workspace, Document& document, FieldKey field, const Value& tags, Diagnostics& problems);

} // namespace orrery::editor
