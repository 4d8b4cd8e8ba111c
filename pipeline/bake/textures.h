#pragma once

#include "pipeline/bake/step.h"
#include "pipeline/terrain/shading.h"

namespace orrery {

/// A ground texture: the project's file, or else the built-in one of that id. Nothing if there is neither.
std::optional<Image> load_texture(const std::string& id, const Catalogue& catalogue, StepInputs& inputs,
                                  Diagnostics& problems);

/// The four that a level names. The built-in one stands in for any that cannot be loaded.
SurfaceImages load_surfaces(const Record& level_settings, const Catalogue& catalogue, StepInputs& inputs,
                            Diagnostics& problems);

} // namespace orrery
