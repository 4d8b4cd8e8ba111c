#pragma once

#include "pipeline/bake/vram_tenants.h"

/// The console's files that say where pictures lie in VRAM. The tenants have taken their places.
namespace orrery {

/// Adds the sprite table, `sprites.json`, `font.json` and `animations.json`. Returns the table's size in bytes.
std::size_t add_sprite_tables(const Tenants& tenants, StepResult& result);

/// Those whose frames all have a place, with a TIM's path for each step's sprite.
std::vector<Animation> placed_animations(const Tenants& tenants);

/// Adds a model's TMD, which points at its textures, and its JSON. Returns the TMD.
ConsoleFile add_placed_model(const ConsoleArt& model, const Tenants& tenants, StepResult& result);

} // namespace orrery
