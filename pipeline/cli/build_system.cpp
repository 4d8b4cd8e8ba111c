#include "pipeline/cli/build_system.h"

#include "formats/platform/file_system.h"
#include "pipeline/cli/depfile.h"
#include "pipeline/engine/manifest.h"

#include <thread>

namespace orrery::cli {
namespace {

std::vector<fs::path> targets_of(const BuildRule& rule) {
    if (!rule.stamp.empty()) {
        return {rule.stamp};
    }
    std::vector<fs::path> manifests;
    std::ranges::transform(rule.outputs, std::back_inserter(manifests),
                           [](const fs::path& folder) { return (folder / manifest_name).lexically_normal(); });
    return manifests;
}

/// Outputs are named by their folders. A user's rule may name the files themselves, which would make a cycle.
std::vector<fs::path> prerequisites_of(const BuildRule& rule, const FileVersions& inputs, bool are_absolute) {
    std::vector<fs::path> paths;
    for (const std::string& path : paths_to_watch(inputs)) {
        paths.push_back(rule.project / path);
    }
    for (const fs::path& folder : rule.outputs) {
        paths.push_back(folder);
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
            if (!entry.is_symlink() && entry.is_directory()) {
                paths.push_back(entry);
            }
        }
    }
    for (fs::path& path : paths) {
        path = (are_absolute ? fs::absolute(path) : path).lexically_normal();
        if (!path.has_filename()) {
            path = path.parent_path();
        }
        // To Make, a folder `levels` would be the same as a target of that name.
        if (!path.has_parent_path() && fs::is_directory(path)) {
            path /= ".";
        }
    }
    return paths;
}

/// Touches the target until its time differs from every prerequisite's, and returns that time.
fs::file_time_type quiet_time(const fs::path& target, std::span<const fs::path> prerequisites) {
    constexpr int most_waits = 2'500; // The coarsest clock, FAT's, ticks every 2 s.
    std::set<fs::file_time_type> changes;
    for (std::error_code ignored; const fs::path& path : prerequisites) {
        changes.insert(fs::last_write_time(path, ignored));
    }
    for (int waits = 0;; ++waits) {
        if (!touch_file(to_text(target))) {
            throw_last_error(target);
        }
        const fs::file_time_type now = fs::last_write_time(target);
        if (!changes.contains(now) || waits == most_waits) {
            return now;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

/// The time of the earliest change that the bake missed, as far as file times show.
fs::file_time_type first_missed_change(const fs::path& project, const FileVersions& inputs) {
    fs::file_time_type first = fs::file_time_type::max();
    for (const std::string& path : changed_paths(project, inputs)) {
        // A file that came or went shows in the time of its folder.
        const bool has_stayed = inputs.at(path).kind != FileVersion::Kind::Missing && fs::exists(project / path);
        std::error_code gone;
        const fs::file_time_type time =
            fs::last_write_time(has_stayed ? project / path : (project / path).parent_path(), gone);
        first = gone ? first : std::min(first, time);
    }
    return first;
}

} // namespace

void tell_build_system(const BuildRule& rule, const FileVersions& inputs, Diagnostics& problems) {
    if (rule.stamp.empty() && rule.depfile.empty()) {
        return;
    }
    try {
        const std::vector<fs::path> targets = targets_of(rule);
        // A rule with an absolute target may run the bake in another folder.
        const bool are_absolute = targets.front().is_absolute();
        const std::vector<fs::path> prerequisites = prerequisites_of(rule, inputs, are_absolute);
        if (!rule.depfile.empty()) {
            write_depfile(are_absolute ? fs::absolute(rule.depfile) : rule.depfile, targets, prerequisites,
                          problems);
        }
        if (!rule.stamp.empty() && !has_errors(problems) && !fs::exists(rule.stamp)) {
            write_file(rule.stamp, {}, Reporter(problems, to_text(fs::absolute(rule.stamp))), Durability::Cached);
        }
        if (has_errors(problems)) {
            return;
        }
        // The time is taken before the sources are looked at, so a change shows in one of the two.
        const fs::file_time_type now = quiet_time(targets.front(), prerequisites);
        const fs::file_time_type time = std::min(now, first_missed_change(rule.project, inputs));
        for (const fs::path& target : targets) {
            fs::last_write_time(target, time - std::chrono::nanoseconds(1));
        }
    } catch (const fs::filesystem_error& error) {
        problems.push_back(write_failure(error));
    }
}

} // namespace orrery::cli
