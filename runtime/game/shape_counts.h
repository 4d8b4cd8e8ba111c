#pragma once

#include "runtime/draw/draw_list.h"
#include "runtime/sim/level_view.h"

namespace orrery::game {

/// The most shapes that a layer of a level can have in a lean list, whatever is played. `Live` includes the pause
/// menu and the banners.
std::size_t most_lean_shapes(const pack::LevelView& level, Layer layer);

} // namespace orrery::game
