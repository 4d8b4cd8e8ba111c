#pragma once

#include "editor/document/document.h"

namespace orrery::editor {

// `Qt::Horizontal` swaps left and right. Satellites come along, and all that has a direction follows: headings,
// polygons, paths, spins, orbits, forces and velocities. Each call is one undo step, and returns news for the
// status bar, or nothing.

/// Turns the selection over about its own centre.
QString flip_selection(Document& document, Qt::Orientation way);

/// Adds the selection's mirror image on the other side of the level's middle, and selects that.
QString mirror_selection(Document& document, Qt::Orientation way);

} // namespace orrery::editor
