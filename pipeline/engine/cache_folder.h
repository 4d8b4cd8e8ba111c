#pragma once

#include "formats/io/files.h"

namespace orrery {

/// Files that are named for what they hold, so that bakes can share the folder and folders merge by copying. Each
/// starts with a hash of its name and content. A damaged file reads as missing, and a folder that cannot be written
/// is no error.
class CacheFolder {
public:
    explicit CacheFolder(fs::path folder) : folder_(std::move(folder)), prefix_(to_text(folder_) + '/') {}

    /// `name` is a content hash and one of the extensions ".asks", ".result", ".output" and ".last".
    std::optional<Bytes> read(const std::string& name) const;
    void write(const std::string& name, ByteView bytes) const;

    /// Marks a file as used. Time decides what is trimmed, and nothing else.
    void touch(const std::string& name) const;

    struct Usage {
        std::size_t files = 0;
        std::size_t results = 0;
        std::uintmax_t bytes = 0;
    };
    Usage usage() const;

    /// Removes cache files, least recently used first, until they take at most `most_bytes`.
    void trim(std::uintmax_t most_bytes) const;

private:
    fs::path folder_;
    std::string prefix_; ///< The folder as text, with a final slash.
};

/// The size to which a project's cache is trimmed.
inline constexpr std::uintmax_t default_cache_bytes = 512 * limits::mebibyte;

} // namespace orrery
