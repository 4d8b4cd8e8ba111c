#pragma once

#include "formats/platform/paths.h"

#include <cstdint>
#include <cstdio>
#include <memory>
#include <optional>

/// What `std::filesystem` lacks.
namespace orrery {

/// Why this thread's last call to the system, or to a stream, failed.
std::error_code last_error();

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};

using FileHandle = std::unique_ptr<std::FILE, FileCloser>;

/// As `std::fopen`.
FileHandle open_file(const fs::path& path, const char* mode);

/// Waits until all that has been flushed to a file or a folder is on the disk. Returns whether it is.
bool sync_file(std::FILE* file);

/// Whether this user may change a file. If not, `last_error` has the reason.
bool is_writable(const fs::path& path);

/// Sets a file's time to now, by its own disk's clock. The path is text, as parsing one takes longer than the call.
bool touch_file(const std::string& path);

/// Leaves alone a file, a link, or a folder with anything in it.
bool remove_empty_folder(const fs::path& path);

/// What the file system says of a path. A change to a file, or to the names in a folder, gives another version.
struct FileVersion {
    enum class Kind { Missing, File, Folder };

    Kind kind = Kind::Missing;
    std::uint64_t file_id = 0;
    std::int64_t bytes = 0;
    std::int64_t changed_ns = 0;

    bool operator==(const FileVersion&) const = default;
};

FileVersion version_of(const fs::path& path);

/// A number that all hard links to one file share. A symbolic link is not followed. Nothing if the path is missing.
std::optional<std::uint64_t> file_id_of(const fs::path& path);

/// Whether the path only goes down from the root, and through no link. This is quicker than resolving the path.
bool goes_straight_down(const fs::path& root, const fs::path& path);

/// Copies a folder's owner, mode and access lists as far as this user may, but lets the owner fill the copy.
void copy_access(const fs::path& from, const fs::path& to);

/// Swaps two folders at one stroke. A disk that cannot gives `std::errc::not_supported`.
std::error_code exchange_folders(const fs::path& first, const fs::path& second);

} // namespace orrery
