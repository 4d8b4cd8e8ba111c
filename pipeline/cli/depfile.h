#pragma once

#include "formats/io/files.h"

namespace orrery::cli {

/// Writes a rule that Make, Ninja and CMake all read alike. Paths are absolute, or from the working folder.
///
/// The three tools have no common escape for most special characters. So a prerequisite with one in its path is
/// named through a link with a plain name, in the folder `DEPFILE.links`.
void write_depfile(const fs::path& depfile, std::span<const fs::path> targets,
                   std::span<const fs::path> prerequisites, Diagnostics& problems);

} // namespace orrery::cli
