#pragma once

#include "formats/io/files.h"
#include "formats/platform/file_system.h"

#include <map>
#include <mutex>

namespace orrery {

using FileVersions = std::map<std::string, FileVersion>; ///< Keyed by path in the project.

/// The paths whose version on disk is no longer the one in `versions`.
std::vector<std::string> changed_paths(const fs::path& root, const FileVersions& versions);

/// What to watch so as to see any change: each path that is there, and the folders that lead to any of them. The
/// project's own folder is the empty path.
std::vector<std::string> paths_to_watch(const FileVersions& versions);

/// Each path of a project that was read, listed or looked for, as it was just before. Threads may share it.
class ReadLog {
public:
    explicit ReadLog(fs::path root) : root_(std::move(root)) {}

    /// Notes a path, and any missing folders that lead to it. A path outside the project is never read,
    /// and so is not noted.
    void note(const fs::path& path);

    /// Call for a file that gave different bytes to two reads.
    void note_change(const std::string& path);

    FileVersions take() && { return std::move(versions_); }

private:
    fs::path root_;
    std::mutex mutex_;
    FileVersions versions_;
};

} // namespace orrery
