#pragma once

#include "editor/document/workspace.h"

namespace orrery::editor {

/// A change to any of a project's YAML files, and to where its files lie.
struct SourceChange {
    QString label;
    std::string mention; ///< Only a level that has this in its text can need the change. Empty for none.

    // Any of these may be unset.
    std::function<void(Record& project)> of_project;
    std::function<void(Level& level)> of_level;
    std::function<std::optional<std::string>(const std::string& text)> of_level_text;

    std::vector<std::pair<std::string, std::string>> moves; ///< From and to, in the project.
    std::vector<Output> writes;                             ///< Other files, by their paths before any move.
};

/// Makes the change on the disk, whole or not at all. An open document keeps its unsaved edits unsaved. If a name
/// in it changes, its undo history starts afresh. It is refused if a file that may need it cannot be read.
bool apply_everywhere(Workspace& workspace, const SourceChange& change, Diagnostics& problems);

/// The project's file, its levels and its prefabs.
std::vector<std::string> yaml_paths_of(const Catalogue& catalogue);

} // namespace orrery::editor
