#pragma once

#include "pipeline/project/project_files.h"

#include <functional>

namespace orrery::cli {

/// The project's folder, and every source folder in it.
std::vector<fs::path> source_folders_of(const ProjectFiles& files);

/// Calls `on_change` at once, and then whenever a source has changed and settled, until the process is stopped.
void watch_project(const ProjectFiles& files, const std::function<void()>& on_change);

} // namespace orrery::cli
