#pragma once

#include "runtime/game/camera.h"
#include "runtime/game/effects.h"

namespace orrery::game {

void draw_hud(DrawList& list, const sim::World& world, const Camera& camera, const Effects& effects);

/// A line of help that shows during the first seconds of a run.
void draw_opening_hint(DrawList& list, const sim::State& state, std::string_view hint);

/// A headline across the screen, with a line of help under it.
void draw_banner(DrawList& list, std::string_view headline, Rgba colour, std::string_view help);

} // namespace orrery::game
