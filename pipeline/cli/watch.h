#pragma once

#include "pipeline/project/project_files.h"

#include <functional>

namespace orrery::cli {

/// Calls `bake` at once, and then whenever something that it says it read has changed and settled, until the
/// process is stopped.
void watch_project(const ProjectFiles& files, const std::function<FileVersions()>& bake);

} // namespace orrery::cli
