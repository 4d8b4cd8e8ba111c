#pragma once

#include "formats/baked/pack_writer.h"
#include "runtime/sim/level_view.h"

namespace orrery {

/// Adds the sections of `things::chase_map`, if the level has both walls and chasers.
void add_chase_map(const pack::LevelView& level, pack::Writer& writer);

} // namespace orrery
