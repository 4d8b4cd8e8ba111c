#pragma once

#include "formats/media/image.h"
#include "pipeline/package/package_parts.h"

namespace orrery {

/// The project's `icon.png`, or else its title's picture, or else the built-in ship.
Image game_icon(const PackageParts& parts, Diagnostics& problems);

/// In the middle of a clear square. A small picture grows by whole pixels, so that it stays sharp.
Image icon_at_size(const Image& icon, int side_px);

} // namespace orrery
