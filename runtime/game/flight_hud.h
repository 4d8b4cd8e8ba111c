#pragma once

#include "runtime/draw/draw_list.h"
#include "runtime/game/camera.h"

#include <optional>

namespace orrery::game {

/// The aircraft's instruments, the weather, and the way to the nearest unlit beacon and to `gate`.
void draw_flight_hud(DrawList& list, const sim::World& world, const Camera& camera, std::optional<Point> gate);

} // namespace orrery::game
