#pragma once

#include "runtime/draw/draw_list.h"

namespace orrery::game {

/// Fills the screen with space, and with layers of stars that slide as the camera moves.
void draw_stars(DrawList& list, Point camera, const pack::Backdrop& backdrop = {});

} // namespace orrery::game
