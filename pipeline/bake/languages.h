#pragma once

#include "formats/baked/pack_writer.h"
#include "pipeline/bake/facts.h"
#include "pipeline/project/game_words.h"

namespace orrery {

/// Writes the project's own wording and each translation into the game's pack, and notes them in `facts`.
void add_languages(std::span<const GameWord> words, StepInputs& inputs, pack::Writer& writer, GameFacts& facts,
                   Diagnostics& problems);

} // namespace orrery
