#pragma once

#include "pipeline/bake/facts.h"

namespace orrery {

/// Adds to the facts each sprite, model and sound that a level names in any field, or that a kind of enemy which it
/// names does. An engine of the user's own may load any of them. `settings` is from `settings_for`.
void add_reach(const Level& level, const Record& settings, StepInputs& inputs, BakedLevelFacts& facts);

} // namespace orrery
