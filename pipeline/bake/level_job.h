#pragma once

#include "pipeline/bake/level_memory.h"
#include "pipeline/bake/step.h"
#include "pipeline/level/level_compiler.h"

/// The stages of a level's bake, which its step and the `LevelRebaker` share.
namespace orrery {

/// Asks only for the settings that this level uses, so that other changes do not rebake it.
Record settings_for(const Level& level, StepInputs& inputs);

struct LevelJob {
    std::string id;
    std::string path;
    const Level& level;     ///< With its prefabs' members.
    const Record& settings; ///< From `settings_for`.
    std::vector<Target> targets;
    bool is_external_engine = false;
    LevelMemory* memory = nullptr; ///< Null for a single bake.

    Memo* memo() const { return memory != nullptr ? &memory->memo() : nullptr; }
};

/// Makes every check that needs no compiled level.
void check_level_source(const LevelJob& job, StepInputs& inputs, Diagnostics& problems);

/// Empty for a level without ground.
SurfaceData load_surface_data(const LevelJob& job, StepInputs& inputs, Diagnostics& problems);

/// Gives nothing if `problems` has errors already, or if the pack cannot be opened. `view` is of the result's pack.
std::optional<CompiledLevel> compile_and_check(const LevelJob& job, const SurfaceData& surface_data,
                                               pack::LevelView& view, Diagnostics& problems);

} // namespace orrery
