#pragma once

#include "pipeline/bake/bake_runner.h"

namespace orrery {

/// The last rounds of a bake for an engine of the user's own. They fill `disc/` with all that goes on a disc and a
/// project for mkpsxiso. If the request needs a disc, they add the user's program, and make the image too.
void run_engine_disc_steps(const Sources& sources, const BakeRequest& request, const LevelFilter& is_level_kept,
                           BakeRunner& runner, BakeReport& report);

} // namespace orrery
