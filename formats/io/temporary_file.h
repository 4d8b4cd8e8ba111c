#pragma once

#include "formats/platform/file_lock.h"

#include <optional>

namespace orrery {

/// A new, empty, hidden file, which is removed with this object unless it has been moved.
///
/// The file is locked for as long as its maker lives. So the first one that a process makes in a folder can tell
/// which others were left there by a process that was killed, and removes those.
class TemporaryFile {
public:
    /// Throws `fs::filesystem_error`.
    explicit TemporaryFile(const fs::path& folder);
    TemporaryFile(const TemporaryFile&) = delete;
    ~TemporaryFile();

    const fs::path& path() const { return path_; }

private:
    fs::path path_;
    std::optional<FileLock> lock_;
};

bool is_temporary_file(const fs::path& path);

} // namespace orrery
