#pragma once

#include "editor/document/fixes.h"

namespace orrery::editor {

/// For a problem with a name that is not known: an id, a key, a type or a choice. None for any other problem.
std::vector<Fix> fixes_for_name(const Diagnostic& problem, const Workspace& workspace);

} // namespace orrery::editor
