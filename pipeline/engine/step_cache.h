#pragma once

#include "pipeline/engine/cache_folder.h"
#include "pipeline/engine/step.h"

namespace orrery {

struct CachedOutput {
    std::string path;
    std::string hash;
};

struct CachedResult {
    std::vector<CachedOutput> outputs;
    Diagnostics problems;
    Facts facts;
    Answers answers;
};

/// Keeps results by the hash of all that they came from. A step's name, settings and source lead to the questions
/// that it asked, and their present answers lead to its result.
class StepCache {
public:
    /// `build_id` stands for all the code that steps run in this process. Results of other builds are not found.
    StepCache(fs::path folder, std::string build_id) : folder_(std::move(folder)), build_id_(std::move(build_id)) {}

    std::optional<CachedResult> find(const BoundStep& step, const InputSource& inputs) const;
    void keep(const BoundStep& step, const Answers& answers, const StepResult& result) const;

    std::optional<Bytes> read_output(const CachedOutput& output) const;
    void touch_output(const CachedOutput& output) const;

    /// Runs one step by itself, unless the cache has its result. All its outputs are in memory.
    StepResult run(const BoundStep& step, const InputSource& inputs) const;

    /// What has changed since the last call of `remember` for a step of that name.
    std::string explain(const BoundStep& step, const InputSource& inputs) const;
    void remember(const BoundStep& step, const Answers& answers) const;

private:
    std::string step_key(const BoundStep& step, const std::string& source_hash) const;
    std::string last_name(const BoundStep& step) const;

    CacheFolder folder_;
    std::string build_id_;
};

} // namespace orrery
