#pragma once

#include "pipeline/bake/vram_allocations.h"

/// The console's files that say where pictures lie in VRAM. The allocations have been placed.
namespace orrery {

/// Adds the sprite table, `sprites.json`, `font.json` and `animations.json`. Returns the table's size in bytes.
std::size_t add_sprite_tables(const VramAllocations& allocations, StepResult& result);

/// The animations whose frames all have a place, with a TIM's path for each step's sprite.
std::vector<Animation> placed_animations(const VramAllocations& allocations);

/// The font's letters, each with its TIM's path as its `source`.
std::vector<ListedFrame> placed_letters(const VramAllocations& allocations);

/// The one scale of an external engine's models: the project's, or the largest power of two at which all fit.
double shared_model_scale(const VramAllocations& allocations, const ConsoleSettings& settings,
                          Diagnostics& problems);

/// Adds a model's TMD, which points at its textures, its clips and its JSON. Returns the TMD and the clips. With a
/// `units_per_metre` of 0 the model keeps its own scale.
std::vector<ConsoleFile> add_placed_model(const ConsoleModelArt& model, double units_per_metre,
                                          const VramAllocations& allocations, StepResult& result);

} // namespace orrery
