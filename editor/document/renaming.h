#pragma once

#include "editor/document/workspace.h"

namespace orrery::editor {

// Each change here is one step of the project's history, made at once in every file.

struct User {
    std::string path;
    std::string object; ///< The object's id, if the user is an object of a level.
    std::string field;
};

/// Every place that names a level, a prefab, an asset or an enemy kind, with unsaved changes.
std::vector<User> users_of(Workspace& workspace, Referent referent, const std::string& id);

/// Renames a file, or one of the project's enemy kinds, spins or animations. Asset rules, lock entries and a
/// level's runs follow the new name.
bool rename_everywhere(Workspace& workspace, Referent referent, const std::string& from, const std::string& to,
                       Diagnostics& problems);

/// The name that players see, with unsaved changes. Empty if the level has none, or cannot be read.
std::string level_name_of(const Workspace& workspace, const std::string& id);

/// As `rename_everywhere`, and sets the name that players see in the same step. The id may stay.
bool rename_level(Workspace& workspace, const std::string& from, const std::string& to, const std::string& name,
                  Diagnostics& problems);

bool rename_own_type(Workspace& workspace, const std::string& from, const std::string& to, Diagnostics& problems);
bool rename_own_field(Workspace& workspace, const std::string& type, const std::string& from, const std::string& to,
                      Diagnostics& problems);

bool rename_own_choice(Workspace& workspace, const std::string& type, const std::string& field,
                       const std::string& from, const std::string& to, Diagnostics& problems);

/// Moves a file to the project's trash, a level with its replays, or removes an enemy kind, a spin or an animation.
/// References are dropped where that is safe.
bool delete_everywhere(Workspace& workspace, Referent referent, const std::string& id, Diagnostics& problems);

/// Copies a level or a prefab, with its unsaved changes. Returns the new id.
std::optional<std::string> duplicate_file(Workspace& workspace, Referent referent, const std::string& id,
                                          Diagnostics& problems);

} // namespace orrery::editor
