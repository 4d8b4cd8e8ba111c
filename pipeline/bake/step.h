#pragma once

#include "pipeline/engine/step_cache.h"
#include "pipeline/project/sources.h"

namespace orrery {

enum class Target { Desktop, Psx };

/// The target's name on the command line, which is also that of its folder in the output.
std::string_view name_of(Target target);

/// A step of a bake, whose group is the level that its outputs belong to.
using Step = BasicStep<StepInputs>;

/// The cache in a folder, for this build's steps. The editor and the command share its results.
StepCache open_step_cache(fs::path folder);

/// Runs one step by itself, through the project's cache. All its outputs are in memory.
StepResult run_cached(Step step, const Sources& sources);

/// A step depends on the project's settings and not on their lines, unless it has named one of those in a problem.
void depend_on_lines_of_problems(const Diagnostics& problems, StepInputs& inputs);

fs::path default_cache_folder(const ProjectFiles& files);

} // namespace orrery
