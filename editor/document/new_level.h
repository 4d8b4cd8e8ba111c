#pragma once

#include "editor/document/workspace.h"

namespace orrery::editor {

/// Makes a level's file, and puts the level last in that galaxy of the campaign, as one step. Returns its id.
std::optional<std::string> add_level(Workspace& workspace, const QString& name, LevelKind kind,
                                     std::optional<std::size_t> galaxy, Diagnostics& problems);

} // namespace orrery::editor
