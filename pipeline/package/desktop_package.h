#pragma once

#include "formats/io/files.h"
#include "pipeline/package/samples.h"

/// The editor, the player and the samples are a package of their own, which a build machine may not have.
namespace orrery {

// Each of these says what to install if it finds nothing.
std::optional<fs::path> find_editor(Diagnostics& problems);
std::optional<fs::path> find_player(Diagnostics& problems);
std::optional<fs::path> find_sample(const Sample& sample, Diagnostics& problems);

/// Copies a sample as a project that can be changed. Refuses a folder that holds a project, and overwrites
/// nothing.
bool copy_sample(const Sample& original, const fs::path& folder, Diagnostics& problems);

} // namespace orrery
