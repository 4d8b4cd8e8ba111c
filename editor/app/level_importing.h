#pragma once

#include "editor/document/workspace.h"

namespace orrery::editor {

struct AddedLevels {
    std::vector<std::string> ids;
    QStringList notes; ///< What was left out or moved.
};

/// Adds the levels of a Tiled map, an LDtk project or an SVG drawing as one step. No file is replaced.
std::optional<AddedLevels> add_imported_levels(Workspace& workspace, const fs::path& source, Diagnostics& problems);

} // namespace orrery::editor
