#pragma once

#include "runtime/game/effects.h"
#include "runtime/game/scene_canvas.h"

namespace orrery::game {

/// The enemies, their power-ups, the shots and the sparks.
void draw_combat(const SceneCanvas& canvas, const sim::World& world, const Effects& effects);

} // namespace orrery::game
