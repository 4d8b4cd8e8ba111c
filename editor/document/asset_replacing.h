#pragma once

#include "editor/document/workspace.h"

namespace orrery::editor {

/// The new file for each of some assets, by their ids.
using Replacements = std::map<std::string, fs::path>;

/// The assets whose ids an import of these files and folders would find taken by other bytes.
Replacements namesakes_of(const Workspace& workspace, const std::vector<fs::path>& sources, Referent referent);

/// Gives assets new files, with whatever an import of those would bring, as one step of the project's history. The
/// old files go to the trash. Nothing changes if one of the new files cannot be read.
bool replace_assets(Workspace& workspace, Referent referent, const Replacements& replacements,
                    Diagnostics& problems);

} // namespace orrery::editor
