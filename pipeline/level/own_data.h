#pragma once

#include "formats/io/json.h"
#include "runtime/sim/level_view.h"

namespace orrery {

struct LevelBuild;

/// Adds what the project's own types and fields hold, if anything.
void add_own_data(LevelBuild& build);

/// Lists each object's `type`, `id`, `at`, `heading`, `radius` and `fields`. Every field is a list of its values.
Json own_objects_json(const pack::LevelView& level);

} // namespace orrery
