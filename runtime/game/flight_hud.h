#pragma once

#include "runtime/draw/draw_list.h"
#include "runtime/game/camera.h"
#include "runtime/game/hud_layout.h"

#include <optional>

namespace orrery::game {

/// The aircraft's instruments, the weather, and the way to the nearest unlit beacon and to `gate`.
void draw_flight_hud(DrawList& list, const sim::World& world, const HudLayout& layout, const Camera& camera,
                     std::optional<Point> gate);

/// Empty for a landing with no fault.
Text words_for(sim::Landing::Fault fault);

} // namespace orrery::game
