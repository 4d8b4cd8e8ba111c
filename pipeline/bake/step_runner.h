#pragma once

#include "pipeline/bake/bake.h"
#include "pipeline/bake/output_folder.h"
#include "pipeline/bake/step_cache.h"

namespace orrery {

/// Runs a bake's steps on every core, through the cache, and passes their outputs on as they come.
class StepRunner {
public:
    /// With `writes`, it locks the request's output, and it and its methods throw `fs::filesystem_error`.
    StepRunner(const Sources& sources, const BakeRequest& request, bool writes, BakeReport& report);

    /// Queues a step. `facts` is set by the next `run`, and outlives that.
    void add(Step step, Facts* facts = nullptr) { queue_.emplace_back(std::move(step), facts); }

    /// Runs the queue. `steps_to_come` is a guess, for showing progress.
    void run(std::size_t steps_to_come);

    /// What a target's folder would hold if it were committed now. Only for a runner that writes.
    StagedFiles staged_files(Target target, const LevelFilter& is_level_kept) const {
        return folders_.at(std::string(name_of(target))).staged_files(is_level_kept);
    }

    /// Where a step for that target makes its scratch files. If the runner writes, that is on the output's disk.
    fs::path scratch_folder(Target target) const;

    /// Changes the output over. `is_level_kept` says whose files of the last bake stay.
    void commit(const LevelFilter& is_level_kept);

private:
    enum class Delivery { InPlace, Copied, Failed };

    Facts run_step(const Step& step);
    Delivery deliver_cached(const Step& step, const CachedResult& result);
    void deliver(const Step& step, const Output& output);
    void deliver(const Step& step, const LargeOutput& output);
    std::pair<OutputFolder*, std::string> place_of(const std::string& path);

    const Sources& sources_;
    const BakeRequest& request_;
    BakeReport& report_;
    std::optional<StepCache> cache_;
    std::optional<OutputLock> lock_;
    std::map<std::string, OutputFolder> folders_; ///< By target.
    std::vector<std::pair<Step, Facts*>> queue_;
    std::size_t total_steps_ = 0;
    std::mutex mutex_;
};

} // namespace orrery
