#pragma once

#include "runtime/draw/map_canvas.h"
#include "runtime/game/camera.h"
#include "runtime/game/hud_layout.h"

#include <optional>

namespace orrery::game {

inline constexpr std::int32_t most_pointers = 24;
inline constexpr std::int32_t map_land_cells = 34; ///< Along each side.

/// Always shows planets, beacons and the goal. Enemies and power-ups show within the scanner's range. With no
/// slot, the map is hidden.
void draw_minimap(DrawList& list, const sim::World& world, const HudSlot* slot);

/// In an orbit level, arrows towards the goal and towards what the scanner finds, when those are off the screen.
void draw_pointers(DrawList& list, const sim::World& world, const Camera& camera, std::optional<Point> goal);

Scan scan_of(const sim::World& world);

} // namespace orrery::game
