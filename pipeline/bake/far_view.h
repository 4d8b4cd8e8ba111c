#pragma once

#include "pipeline/bake/step.h"
#include "pipeline/console/exports.h"
#include "pipeline/console/terrain_tmd.h"

namespace orrery {

struct FarViewSettings {
    std::string stem; ///< The path of its files, less the extension.
    double heading_deg = 0;
    int most_triangles = default_tmd_triangles;
    TerrainTmdStyle style;
};

/// Adds a terrain's TMD, and the JSON that places it, to `result`. Returns the TMD.
ConsoleFile add_far_view(const land::Relief& relief, const Shading& shading, const FarViewSettings& settings,
                         StepResult& result);

/// A place as text, for the settings of a step whose TMDs point to it.
std::string describe_place(const TexturePlace& place);

} // namespace orrery
