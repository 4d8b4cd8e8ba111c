#pragma once

#include "formats/io/buffer.h"
#include "pipeline/gravity/gravity_bake.h"
#include "pipeline/terrain/relief.h"

namespace orrery {

struct CompiledLevel {
    Bytes pack;
    GravityTrouble gravity_trouble;
};

/// `reliefs` has one for each of `level.all("terrain")`. The level has been read with no errors.
CompiledLevel compile_level(std::string_view id, const Level& level, const Record& project,
                            std::span<const Relief> reliefs);

/// An object's place in the simulation. Its altitude is 0 if it has none.
Point point_of(const Record& object);

} // namespace orrery
