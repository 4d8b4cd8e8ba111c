#pragma once

#include "formats/io/buffer.h"
#include "formats/io/diagnostics.h"
#include "formats/io/limits.h"
#include "formats/platform/paths.h"

#include <optional>

namespace orrery {

/// A file past `limit_bytes` is refused before it is read.
std::optional<Bytes> read_file(const fs::path& path, const Reporter& report,
                               std::size_t limit_bytes = limits::binary_file_bytes);

enum class Durability {
    Synced, ///< On the disk before the call returns. For anything that cannot be made again.
    Cached, ///< Left to the system to flush.
};

/// Replaces the file whole or not at all, and makes its folder if need be. A link is written through, and an
/// existing file keeps its permissions.
bool write_file(const fs::path& path, ByteView bytes, const Reporter& report,
                Durability durability = Durability::Synced);

/// Throws `errno` as an `fs::filesystem_error`.
[[noreturn]] void throw_last_error(const fs::path& path);

/// Makes a rename outlast a power cut. Some file systems cannot, and the file is whole either way.
void sync_folder(const fs::path& folder);

/// In lower case, with the dot.
std::string extension_of(const fs::path& path);

} // namespace orrery
