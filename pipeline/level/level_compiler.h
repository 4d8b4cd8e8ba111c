#pragma once

#include "formats/baked/roster.h"
#include "formats/io/buffer.h"
#include "pipeline/level/gravity/gravity_bake.h"
#include "runtime/land/cover.h"

namespace orrery {

struct CompiledLevel {
    Bytes pack;
    GravityTrouble gravity_trouble;
    pack::Roster roster;
};

/// What a surface level takes from its heightmaps and its weather report.
struct SurfaceData {
    std::vector<land::Relief> reliefs; ///< One for each of `level.all(Trait::Ground)`.
    land::Climate climate;
    pack::Weather weather;
};

/// `level` must have been read with no errors.
CompiledLevel compile_level(std::string_view id, const Level& level, const Record& project,
                            const SurfaceData& surface_data);

} // namespace orrery
