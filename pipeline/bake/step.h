#pragma once

#include "pipeline/engine/step_cache.h"
#include "pipeline/project/sources.h"

namespace orrery {

enum class Target { Desktop, Psx };

/// As on the command line. It is also the name of the target's folder in the output.
std::string_view name_of(Target target);

/// A step of a bake. Its group is the level that its outputs belong to.
using Step = BasicStep<StepInputs>;

/// The cache in a folder, for this build's steps. The editor and the command share its results.
StepCache open_step_cache(fs::path folder);

/// One step by itself, from the project's own cache if it is there. All its outputs are in memory.
StepResult run_cached(Step step, const Sources& sources);

fs::path default_cache_folder(const ProjectFiles& files);

} // namespace orrery
