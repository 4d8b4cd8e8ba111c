#pragma once

#include "pipeline/bake/step.h"

namespace orrery {

/// Keeps each step's last result, with the hashes of what it read. Time plays no part. An entry that is missing,
/// damaged or out of date is simply made again, and a cache that cannot be written is no error.
class StepCache {
public:
    explicit StepCache(fs::path folder) : folder_(std::move(folder)) {}

    std::optional<StepResult> find(const Step& step, const ProjectFiles& files) const;
    void keep(const Step& step, const StepInputs& inputs, const StepResult& result) const;

private:
    fs::path entry_path(const Step& step) const;

    fs::path folder_;
};

} // namespace orrery
