#pragma once

#include "formats/elevation/heightmap.h"
#include "pipeline/project/sources.h"

namespace orrery {

/// Passes the heightmap to `use`, unless it cannot be read. A heightmap may take 2 GiB, so steps take turns here,
/// and `use` should only make its relief.
void with_heightmap(const std::string& id, StepInputs& inputs, Diagnostics& problems,
                    const std::function<void(const Heightmap&)>& use);

} // namespace orrery
