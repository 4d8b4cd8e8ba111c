#pragma once

#include "pipeline/assets/terrain/shading.h"
#include "pipeline/project/sources.h"

namespace orrery {

/// An image of `textures/`, or else the built-in surface with that id.
std::optional<Image> load_texture(const std::string& id, StepInputs& inputs, Diagnostics& problems);

/// A texture as a wall shows it: an opaque square that spans one tile, at most `side_px` a side.
std::optional<Image> load_wall_tile(const std::string& id, int side_px, StepInputs& inputs, Diagnostics& problems);

/// A surface level's four. A built-in one stands in for any that cannot be read.
SurfaceImages load_surfaces(const Record& level_settings, StepInputs& inputs, Diagnostics& problems);

} // namespace orrery
