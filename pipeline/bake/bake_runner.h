#pragma once

#include "pipeline/bake/bake.h"

namespace orrery {

/// Says whether a level's files of the last bake stay.
using LevelFilter = GroupFilter;

/// A `StepRunner` for a bake, in which each target is an output folder and each level a group.
class BakeRunner {
public:
    /// With `writes`, locks the request's output. The constructor and methods then throw `fs::filesystem_error`.
    BakeRunner(const Sources& sources, const BakeRequest& request, bool writes, BakeReport& report);

    void add(Step step, Facts* facts = nullptr) { runner_.add(bind_step(std::move(step), sources_), facts); }
    void run(std::size_t steps_to_come);
    void commit(const LevelFilter& is_level_kept) { runner_.commit(is_level_kept); }

    StagedFiles staged_files(Target target, const LevelFilter& is_level_kept) const {
        return runner_.staged_files(name_of(target), is_level_kept);
    }

    fs::path scratch_folder(Target target) const { return runner_.scratch_folder(name_of(target)); }

private:
    const Sources& sources_;
    BakeReport& report_;
    StepRunner runner_;
};

} // namespace orrery
