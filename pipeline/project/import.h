#pragma once

#include "pipeline/project/catalogue.h"

namespace orrery {

/// Copies sprites, textures or heightmaps into a project, and returns their ids. A folder is copied with its name
/// and its subfolders. A file that does not decode is refused, and one whose id is taken by other bytes gets a
/// number.
std::vector<std::string> import_assets(const ProjectFiles& project, const std::vector<fs::path>& sources,
                                       Referent referent, Diagnostics& problems);

} // namespace orrery
