#pragma once

#include "formats/baked/pack_writer.h"
#include "formats/io/json.h"
#include "formats/pack/level_view.h"
#include "formats/source/level.h"

namespace orrery {

/// Adds what the project's own types and fields hold, if anything. `ground` has the rules and the terrains.
void add_own_data(const Level& level, const pack::LevelView& ground, pack::Writer& writer);

/// A list with `type`, `id`, `at`, `heading`, `radius` and `fields` for each. Every field is a list of its values.
Json own_objects_json(const pack::LevelView& level);

} // namespace orrery
