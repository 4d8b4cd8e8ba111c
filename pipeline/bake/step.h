#pragma once

#include "pipeline/project/project.h"

#include <functional>
#include <mutex>

namespace orrery {

enum class Target { Desktop, Psx };

/// As on the command line. It is also the name of the target's folder in the output.
std::string_view name_of(Target target);

/// A step's window on the project. It notes the hash of each file that is read, which is what the cache goes by.
/// Several threads may read at once.
class StepInputs {
public:
    explicit StepInputs(const ProjectFiles& files) : files_(files) {}

    std::optional<Bytes> read(const std::string& path, Diagnostics& problems);

    /// By path. A file that could not be read has an empty hash.
    const std::map<std::string, std::string>& hashes() const { return hashes_; }

private:
    const ProjectFiles& files_;
    std::mutex mutex_;
    std::map<std::string, std::string> hashes_;
};

struct StepResult {
    std::vector<Output> outputs; ///< Each path starts with its target's folder.
    Diagnostics problems;

    void add(Target target, std::string_view path, Bytes bytes);
};

/// A pure function of its settings and of the files that it reads.
struct Step {
    std::string name;     ///< Unique in a bake, and fit to show.
    std::string level;    ///< The level that its outputs belong to, or empty for shared data.
    std::string settings; ///< All else that the result depends on.
    std::function<StepResult(StepInputs&)> run;
};

/// The ids and paths, as text for a step's settings.
std::string settings_text(const PathsById& paths);

} // namespace orrery
