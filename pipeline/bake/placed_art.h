#pragma once

#include "pipeline/bake/vram_allocations.h"

/// The console's files that say where pictures lie in VRAM. The allocations have been placed.
namespace orrery {

/// Adds the sprite table, `sprites.json`, `font.json` and `animations.json`. Returns the table's size in bytes.
std::size_t add_sprite_tables(const VramAllocations& allocations, StepResult& result);

/// The animations whose frames all have a place, with a TIM's path for each step's sprite.
std::vector<Animation> placed_animations(const VramAllocations& allocations);

/// Adds a model's TMD, which points at its textures, and its JSON. Returns the TMD.
ConsoleFile add_placed_model(const ConsoleArt& model, const VramAllocations& allocations, StepResult& result);

} // namespace orrery
