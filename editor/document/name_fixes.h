#pragma once

#include "editor/document/fixes.h"

namespace orrery::editor {

/// Fixes for an unknown id, key, type or choice. Empty for any other problem.
std::vector<Fix> fixes_for_name(const Diagnostic& problem, const Workspace& workspace);

} // namespace orrery::editor
