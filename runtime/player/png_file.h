#pragma once

#include "formats/io/files.h"
#include "runtime/gl/objects.h"

/// The player's two uses of PNG, since the player links none of the pipeline's importers.
namespace orrery::player {

std::optional<gl::Pixels> load_png(const fs::path& path, Diagnostics& problems);
bool save_png(const fs::path& path, const gl::Pixels& pixels, Diagnostics& problems);

} // namespace orrery::player
