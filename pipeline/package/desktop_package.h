#pragma once

#include "formats/io/files.h"

/// The editor, the player and the sample are a package of their own, which a build machine may not have.
namespace orrery {

// Each of these says what to install if it finds nothing.
std::optional<fs::path> find_editor(Diagnostics& problems);
std::optional<fs::path> find_player(Diagnostics& problems);
std::optional<fs::path> find_sample(Diagnostics& problems);

/// Copies the sample as a project that can be changed. Refuses a folder that holds a project, and overwrites
/// nothing.
bool copy_sample(const fs::path& folder, Diagnostics& problems);

} // namespace orrery
