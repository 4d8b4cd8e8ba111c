#pragma once

#include "pipeline/bake/cache_folder.h"
#include "pipeline/bake/step.h"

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
    explicit StepCache(fs::path folder) : folder_(std::move(folder)) {}

    std::optional<CachedResult> find(const Step& step, const Sources& sources) const;
    void keep(const Step& step, const Answers& answers, const StepResult& result) const;

    std::optional<Bytes> read_output(const CachedOutput& output) const;
    void touch_output(const CachedOutput& output) const;

    /// One step by itself, from the cache if it is there. All its outputs are in memory.
    StepResult run(const Step& step, const Sources& sources) const;

    /// What has changed since the last call of `remember` for a step of that name.
    std::string explain(const Step& step, const Sources& sources) const;
    void remember(const Step& step, const Answers& answers) const;

private:
    CacheFolder folder_;
};

} // namespace orrery
