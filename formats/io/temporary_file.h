#pragma once

#include <filesystem>

namespace orrery {

/// A new, empty, hidden file. It is removed with this object, unless it has been moved.
///
/// The file is locked for as long as its maker lives. So the first one that a process makes in a folder can tell
/// which others were left there by a process that was killed, and removes those.
class TemporaryFile {
public:
    /// Throws `std::filesystem::filesystem_error`.
    explicit TemporaryFile(const std::filesystem::path& folder);
    TemporaryFile(const TemporaryFile&) = delete;
    ~TemporaryFile();

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
    int lock_ = -1;
};

bool is_temporary_file(const std::filesystem::path& path);

} // namespace orrery
