#pragma once

#include "formats/io/files.h"

#include <map>
#include <mutex>

namespace orrery {

/// What the file system says of a path. A change to a file, or to the names in a folder, gives another version.
struct FileVersion {
    enum class Kind { Missing, File, Folder };

    Kind kind = Kind::Missing;
    std::uint64_t inode = 0;
    std::int64_t bytes = 0;
    std::int64_t changed_ns = 0;

    bool operator==(const FileVersion&) const = default;
};

FileVersion version_of(const fs::path& path);

using FileVersions = std::map<std::string, FileVersion>; ///< By path in the project.

/// Those that no longer have their version.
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

    /// For a file that gave different bytes to two reads.
    void note_change(const std::string& path);

    FileVersions take() && { return std::move(versions_); }

private:
    fs::path root_;
    std::mutex mutex_;
    FileVersions versions_;
};

} // namespace orrery
