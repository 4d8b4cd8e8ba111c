#pragma once

#include "formats/io/files.h"
#include "runtime/gl/objects.h"

/// The player's own two uses of PNG. It links none of the pipeline's importers.
namespace orrery::desktop {

std::optional<gl::Pixels> load_png(const fs::path& path, Diagnostics& problems);
bool save_png(const fs::path& path, const gl::Pixels& pixels, Diagnostics& problems);

} // namespace orrery::desktop
