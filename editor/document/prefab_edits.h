#pragma once

#include "editor/document/workspace.h"

namespace orrery::editor {

/// Writes the selection as a new prefab, and puts an instance of that in its place as one undo step.
/// Terrain and the start stay in the level. Returns the prefab's id.
std::optional<std::string> make_prefab(Workspace& workspace, Document& document, const QString& name,
                                       Diagnostics& problems);

/// Replaces each selected instance with ordinary objects.
bool unpack_selection(Workspace& workspace, Document& document, Diagnostics& problems);

} // namespace orrery::editor
