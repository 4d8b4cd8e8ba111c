#pragma once

#include "editor/document/workspace.h"

namespace orrery::editor {

// Each change here is made at once in every file of the project, as `apply_everywhere` makes it.

struct User {
    std::string path;
    std::string object; ///< The id of the level's object, if it is one.
    std::string field;
};

/// Every place that names a level, a prefab, an asset or an enemy kind, with unsaved changes.
std::vector<User> users_of(Workspace& workspace, Referent referent, const std::string& id);

/// Renames a file, or one of the project's enemy kinds, spins or animations. Its asset rules go with it.
bool rename_everywhere(Workspace& workspace, Referent referent, const std::string& from, const std::string& to,
                       Diagnostics& problems);

bool rename_own_type(Workspace& workspace, const std::string& from, const std::string& to, Diagnostics& problems);
bool rename_own_field(Workspace& workspace, const std::string& type, const std::string& from, const std::string& to,
                      Diagnostics& problems);

/// Moves a file to the project's trash, which it returns, and drops the references that can be dropped.
std::optional<fs::path> delete_everywhere(Workspace& workspace, Referent referent, const std::string& id,
                                          Diagnostics& problems);

/// Copies a level or a prefab, with its unsaved changes. Returns the new id.
std::optional<std::string> duplicate_file(Workspace& workspace, Referent referent, const std::string& id,
                                          Diagnostics& problems);

} // namespace orrery::editor
