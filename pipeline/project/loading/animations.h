#pragma once

#include "pipeline/assets/atlas/atlas.h"
#include "pipeline/project/sources.h"

namespace orrery {

/// The animations that span files: runs of numbered files, and each of the project's `animations` that has a frame.
std::vector<Animation> joined_animations(StepInputs& inputs);

/// The id of the sprite that a frame such as `ship#3` is cut from.
std::string file_of_frame(const std::string& frame, StepInputs& inputs);

/// Checks that each of the project's `animations` has a free id, and frames that exist, and that no animation is
/// past the limit on frames.
void check_animations(StepInputs& inputs, Diagnostics& problems);

} // namespace orrery
