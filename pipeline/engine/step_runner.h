#pragma once

#include "pipeline/engine/output_folder.h"
#include "pipeline/engine/step_cache.h"

#include <stop_token>

namespace orrery {

struct StepProgress {
    std::size_t done = 0;
    std::size_t total = 0; ///< Can grow, as steps show what else is needed.
    std::string name;
    bool was_cached = false;
    std::string reason; ///< Why the step was redone, if `explains` is set.
};

struct RunSettings {
    std::optional<StepCache> cache;
    std::optional<fs::path> output;   ///< With none, nothing is written.
    std::vector<std::string> folders; ///< The names of the folders in `output`.
    FolderTest holds_outputs;         ///< As for `OutputFolder`.
    bool explains = false;            ///< Finds out why each step is redone.

    /// These two are called from one thread at a time.
    std::function<void(const StepProgress&)> on_progress;
    std::function<void(const Output&)> on_output;
    std::stop_token stop;
};

struct RunReport {
    Diagnostics problems;
    std::size_t steps = 0;
    std::size_t cached_steps = 0;
    std::size_t files = 0;
    bool was_stopped = false;

    bool succeeded() const { return !was_stopped && !has_errors(problems); }
};

/// Runs steps on every core, through the cache, and passes their outputs on as they come.
class StepRunner {
public:
    /// Locks the output, if there is one. The constructor and methods then throw `fs::filesystem_error`.
    StepRunner(const InputSource& inputs, RunSettings settings, RunReport& report);

    /// Queues a step. `facts` is set by the next `run`, and outlives that.
    void add(BoundStep step, Facts* facts = nullptr) { queue_.emplace_back(std::move(step), facts); }

    /// Runs the queue. `steps_to_come` is a guess, for showing progress.
    void run(std::size_t steps_to_come);

    /// The groups of the steps that have given an output so far.
    const std::set<std::string>& groups_in_output() const { return groups_in_output_; }

    /// What an output folder would hold if it were committed now. Only for a runner that writes.
    StagedFiles staged_files(std::string_view folder, const GroupFilter& is_kept) const {
        return folders_.at(std::string(folder)).staged_files(is_kept);
    }

    /// Where a step for that folder makes its scratch files. If the runner writes, that is on the output's disk.
    fs::path scratch_folder(std::string_view folder) const;

    /// Swaps the new output in. `is_kept` says which groups keep their files from the last bake.
    void commit(const GroupFilter& is_kept);

private:
    enum class Delivery { InPlace, Copied, Failed };

    Facts run_step(const BoundStep& step);
    Delivery deliver_cached(const BoundStep& step, const CachedResult& result);
    void deliver(const BoundStep& step, const Output& output);
    void deliver(const BoundStep& step, const LargeOutput& output);
    std::pair<OutputFolder*, std::string> place_of(const std::string& path);

    const InputSource& inputs_;
    RunSettings settings_;
    RunReport& report_;
    std::optional<OutputLock> lock_;
    std::map<std::string, OutputFolder> folders_; ///< Keyed by name.
    std::vector<std::pair<BoundStep, Facts*>> queue_;
    std::set<std::string> groups_in_output_;
    std::size_t total_steps_ = 0;
    std::mutex mutex_;
};

} // namespace orrery
