#pragma once

#include "formats/baked/loaded_pack.h"
#include "pipeline/bake/step.h"

#include <set>
#include <stop_token>

/// The one bake, which the command line and the editor both call.
namespace orrery {

struct BakeRequest {
    std::vector<Target> targets{Target::Desktop};
    std::vector<std::string>
        levels; ///< Bake only these and the shared data, and keep the others' output. Empty for all.
    std::optional<fs::path> output; ///< Nothing to check only.
    std::optional<fs::path> cache;

    /// Called after each step, from one thread at a time.
    std::function<void(std::size_t done, std::size_t total)> on_progress;
    std::stop_token stop; ///< A stopped bake leaves the output as it was.
};

struct BakeReport {
    Diagnostics problems; ///< Sorted. Sources are named relative to the project, and other files absolutely.
    std::vector<std::string> levels;        ///< All that were checked.
    std::set<std::string> levels_in_output; ///< Less those that `targets` keeps out.
    std::size_t steps = 0;
    std::size_t cached_steps = 0;
    std::size_t files = 0;
    bool was_stopped = false;

    bool succeeded() const { return !was_stopped && !has_errors(problems); }
};

/// Any error leaves the output as it was.
BakeReport bake(const ProjectFiles& files, const BakeRequest& request);

fs::path default_output_folder(const ProjectFiles& files);
fs::path default_cache_folder(const ProjectFiles& files);

/// One level as the simulation reads it, with nothing written anywhere.
std::optional<pack::LoadedLevel> bake_level_in_memory(const ProjectFiles& files, const std::string& id,
                                                      Diagnostics& problems);

} // namespace orrery
