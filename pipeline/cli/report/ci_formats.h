#pragma once

#include "pipeline/bake/bake.h"

namespace orrery {

/// A workflow command that GitHub Actions shows on the problem's line.
std::string github_annotation(const Diagnostic& problem);

/// A test case for each level, and one for each other file with a problem. Errors are failures.
/// `level_paths` is by id, and names files as `problems` does.
std::string junit_xml(const Diagnostics& problems, const PathsById& level_paths);

} // namespace orrery
