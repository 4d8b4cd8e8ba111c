#pragma once

#include "editor/document/commands.h"
#include "editor/document/drawables.h"

/// An object's satellites sit on it or circle it, directly or through others: moons, turrets and orbiters.
namespace orrery::editor {

/// The satellites of `hubs` and of their members. A hub is included if it is another hub's satellite.
Selection satellites_of(const Document& document, const Selection& hubs);

/// Makes an orbiter that follows the nearest planet name that planet, so that the two stay together.
void tie_to_hub(Record& satellite, Drawables& drawables);

/// Drops the satellite's reference to its planet, but keeps its starting place and its orbit.
void detach_from_hub(Record& satellite, Drawables& drawables);

/// Adds to `states` the satellites of each planet that moves there, moved with it. Returns their keys.
/// In the middle of a drag, an orbiter that the planet only passes is not picked up.
Selection carry_satellites(const Document& document, ObjectStates& states, bool is_mid_drag);

} // namespace orrery::editor
