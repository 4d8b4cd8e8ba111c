#pragma once

#include "runtime/game/camera.h"
#include "runtime/game/effects.h"
#include "runtime/game/hud_layout.h"

namespace orrery::game {

void draw_hud(DrawList& list, const sim::World& world, const HudLayout& layout, const Camera& camera,
              const Effects& effects);

/// A line of help that shows during the first seconds of a run.
bool shows_opening_hint(const sim::State& state, const HudLayout& layout);
void draw_opening_hint(DrawList& list, const HudLayout& layout, std::string_view hint);

/// A headline across the screen, with a line of help under it.
void draw_banner(DrawList& list, const Text& headline, Rgba colour, std::string_view help);

} // namespace orrery::game
