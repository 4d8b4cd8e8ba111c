#pragma once

#include "editor/document/workspace.h"

namespace orrery::editor {

/// A whole small game that a new level can start as.
struct Recipe {
    std::string id;
    std::string name;
    std::string aim; ///< Its last objective.
    std::string text;
};

std::vector<Recipe> recipes();

/// The recipe as a level of this project, with that name. A variable that the project has too is renamed.
std::string recipe_text_for(const Recipe& recipe, const QString& name, const Record& project);

/// Makes a level's file, and puts the level last in that galaxy of the campaign, as one step. Returns its id.
std::optional<std::string> add_level(Workspace& workspace, const QString& name, const std::string& text,
                                     std::optional<std::size_t> galaxy, Diagnostics& problems);

} // namespace orrery::editor
