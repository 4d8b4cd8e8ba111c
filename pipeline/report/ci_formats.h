#pragma once

#include "pipeline/bake/bake.h"

namespace orrery {

/// A workflow command that GitHub Actions shows on the problem's line.
std::string github_annotation(const Diagnostic& problem);

/// A test case for each level, and one for each other file with a problem. Errors are failures.
/// `level_paths` is by id, and names files as `problems` does.
std::string junit_xml(const Diagnostics& problems, const PathsById& level_paths);

/// Make and Ninja have no way in common to write some letters.
bool can_be_in_depfile(const fs::path& path);

/// A rule for Make or Ninja, less the prerequisites that cannot be in one.
std::string depfile_text(std::span<const fs::path> targets, std::span<const fs::path> prerequisites);

} // namespace orrery
