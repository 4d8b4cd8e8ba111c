#pragma once

#include "formats/baked/pack_writer.h"
#include "formats/pack/level_view.h"
#include "pipeline/level/appearance.h"
#include "pipeline/level/planet_list.h"

namespace orrery {

/// Adds a level's enemies, their guns and stages, its triggers, and the cues of both. `ground` has the rules and
/// the terrains. Returns the most hostile shots that can be in flight.
std::uint64_t add_cast(const Level& level, const PlanetList& planets, const Appearances& appearances,
                       const pack::LevelView& ground, pack::Writer& writer);

/// Where an object is, which is on the ground if it stands there.
pack::Place resting_place_of(const Record& object, Length radius, const pack::LevelView& ground);

} // namespace orrery
