#pragma once

#include "formats/platform/paths.h"

namespace orrery {

/// An exclusive lock on a file or a folder, which the system lets go of when its holder dies. A disk that has no
/// locks grants every one that is waited for.
///
/// QLockFile will not do. A QLockFile is a new file, which needs room on the disk and outlives a killed holder. Qt
/// detects a stale lock by process id and age, which fails between containers that share a folder.
class FileLock {
public:
    enum class Mode {
        Folder,  ///< Waits for a folder that is there.
        File,    ///< Waits for a file, and makes it if need be.
        NewFile, ///< Makes a file, and fails if it is there.
        IdleFile ///< Fails at once if another holds the file, or if it is a link.
    };

    FileLock(const fs::path& path, Mode mode);
    FileLock(const FileLock&) = delete;
    ~FileLock();

    /// Why the lock is not held, if it is not.
    std::error_code error() const { return error_; }

    /// Whether the locked file has been removed since it was opened.
    bool is_removed() const;

private:
    int handle_ = -1;
    std::error_code error_;
};

} // namespace orrery
