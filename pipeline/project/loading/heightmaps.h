#pragma once

#include "formats/elevation/heightmap.h"
#include "pipeline/project/sources.h"

namespace orrery {

/// A file in `terrain/`, as its asset rule and the files beside it describe it.
std::optional<Heightmap> load_heightmap(const std::string& id, StepInputs& inputs, Diagnostics& problems);

} // namespace orrery
