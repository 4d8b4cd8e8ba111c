#pragma once

#include "editor/document/commands.h"
#include "editor/document/drawables.h"

/// An object's satellites are those that sit on it or circle it, at any remove: its moons, turrets and orbiters.
namespace orrery::editor {

/// Those of `hubs` and of their members. One of `hubs` is among them if it hangs on another.
Selection satellites_of(const Document& document, const Selection& hubs);

/// Makes an orbiter that circles whichever planet is nearest name that planet, so that it stays with it.
void tie_to_hub(Record& satellite, Drawables& drawables);

/// Leaves it where it starts and on the same circle, without its planet.
void detach_from_hub(Record& satellite, Drawables& drawables);

/// Adds to `states` the satellites of the planets that those move, moved with them, and returns their keys.
/// In the middle of a drag, an orbiter that the planet only passes is not picked up.
Selection carry_satellites(const Document& document, ObjectStates& states, bool is_mid_drag);

} // namespace orrery::editor
