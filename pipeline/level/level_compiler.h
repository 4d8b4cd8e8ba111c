#pragma once

#include "formats/baked/roster.h"
#include "formats/io/buffer.h"
#include "pipeline/assets/terrain/airstrip.h"
#include "pipeline/level/gravity/gravity_bake.h"
#include "runtime/land/cover.h"
#include "runtime/land/planting.h"

namespace orrery {

class Memo;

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
    std::vector<Airstrip> airstrips; ///< One for each of `level.all(Trait::Runway)`. The reliefs are level there.
    land::Planting planting;
};

/// `level` must have been read with no errors. `memo` saves time when a level is compiled again and again.
/// With `lists_objects` the pack also has every object with all its fields, for another engine.
CompiledLevel compile_level(std::string_view id, const Level& level, const Record& project,
                            const SurfaceData& surface_data, Memo* memo = nullptr, bool lists_objects = false);

} // namespace orrery
