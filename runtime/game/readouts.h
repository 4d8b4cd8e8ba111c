#pragma once

#include "runtime/game/hud_layout.h"

/// The parts of the HUD that a project makes itself.
namespace orrery::game {

/// The counters, bars and timers whose conditions hold.
void draw_readouts(DrawList& list, const sim::World& world, const HudLayout& layout);

struct ObjectivesLook {
    std::int32_t size = 0;
    std::int32_t pitch = 0; ///< From one line to the next.
    Length width;           ///< With the box that is ticked.
};

/// The width that the longest objective wants.
Length width_of_objectives(const DrawList& list, const sim::World& world, std::int32_t size);

/// A line for each objective. `at` is the middle of the first one's left edge.
void list_objectives(DrawList& list, const sim::World& world, Point at, const ObjectivesLook& look);

/// The HUD's panel of them.
void draw_objectives(DrawList& list, const sim::World& world, const HudSlot& slot);

} // namespace orrery::game
