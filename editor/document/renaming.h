#pragma once

#include "editor/document/workspace.h"

namespace orrery::editor {

// Each change here is one step of the project's history, made at once in every file.

struct User {
    std::string path;
    std::string object; ///< The id of the level's object, if it is one.
    std::string field;
};

/// Every place that names a level, a prefab, an asset or an enemy kind, with unsaved changes.
std::vector<User> users_of(Workspace& workspace, Referent referent, const std::string& id);

/// Renames a file, or one of the project's enemy kinds, spins or animations. Its asset rules, its entries in the
/// lock and a level's runs go with it.
bool rename_everywhere(Workspace& workspace, Referent referent, const std::string& from, const std::string& to,
                       Diagnostics& problems);

bool rename_own_type(Workspace& workspace, const std::string& from, const std::string& to, Diagnostics& problems);
bool rename_own_field(Workspace& workspace, const std::string& type, const std::string& from, const std::string& to,
                      Diagnostics& problems);

bool rename_own_choice(Workspace& workspace, const std::string& type, const std::string& field,
                       const std::string& from, const std::string& to, Diagnostics& problems);

/// Moves a file to the project's trash, a level with its replays, or removes an enemy kind, a spin or an animation.
/// It drops the references that can be dropped.
bool delete_everywhere(Workspace& workspace, Referent referent, const std::string& id, Diagnostics& problems);

/// Copies a level or a prefab, with its unsaved changes. Returns the new id.
std::optional<std::string> duplicate_file(Workspace& workspace, Referent referent, const std::string& id,
                                          Diagnostics& problems);

} // namespace orrery::editor
